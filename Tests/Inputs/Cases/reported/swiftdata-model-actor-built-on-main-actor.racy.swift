// severity: note
import SwiftData

@Model
final class Sighting {
    var birds: Int
    init(birds: Int) { self.birds = birds }
}

@ModelActor
actor CensusTally {
    func total() throws -> Int {
        try modelContext.fetch(FetchDescriptor<Sighting>()).reduce(0) { $0 + $1.birds }
    }
}

@MainActor
final class CensusModel {
    private(set) var total = 0

    func load(from container: ModelContainer) async throws {
        let tally = CensusTally(modelContainer: container) // race
        total = try await tally.total()
    }
}
