import SwiftData

@Model final class Parcel {
    var grams = 0
    init() {}
}

struct Line {
    let grams: Int
}

struct Manifest {
    var carrier = "Post"
    var lines: [Line]
}

actor Depot {
    func weigh(_ manifest: Manifest) -> Int { manifest.lines.reduce(0) { $0 + $1.grams } }
}

@MainActor func ship(_ container: ModelContainer, from depot: Depot) async throws -> Int {
    let parcels = try container.mainContext.fetch(FetchDescriptor<Parcel>())
    let manifest = Manifest(lines: parcels.map { Line(grams: $0.grams) })
    return await depot.weigh(manifest)
}
