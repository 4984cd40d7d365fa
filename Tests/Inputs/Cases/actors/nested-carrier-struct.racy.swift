import SwiftData

@Model final class Parcel {
    var grams = 0
    init() {}
}

struct Line {
    let parcel: Parcel
}

struct Manifest {
    var carrier = "Post"
    var lines: [Line]
}

actor Depot {
    func weigh(_ manifest: Manifest) -> Int { manifest.lines.reduce(0) { $0 + $1.parcel.grams } }
}

@MainActor func ship(_ container: ModelContainer, from depot: Depot) async throws -> Int {
    let parcels = try container.mainContext.fetch(FetchDescriptor<Parcel>())
    let manifest = Manifest(lines: parcels.map { Line(parcel: $0) })
    return await depot.weigh(manifest)  // expect: model-passed-to-actor
}
