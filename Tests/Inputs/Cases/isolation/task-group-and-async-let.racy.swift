import SwiftData

@Model final class Tile {
    var zoom = 0
    init() {}
}

func prefetch(_ zoom: Int) async -> Int { zoom }

@MainActor func prefetchAll(_ container: ModelContainer) async throws {
    let tiles = try container.mainContext.fetch(FetchDescriptor<Tile>())
    await withTaskGroup(of: Int.self) { group in
        for tile in tiles where tile.zoom > 0 {
            group.addTask { await prefetch(tile.zoom) }  // expect: model-captured-across-queues
        }
    }
}

@MainActor func prefetchOne(_ container: ModelContainer) async throws -> Int {
    let tile = try container.mainContext.fetch(FetchDescriptor<Tile>())[0]
    async let loaded = prefetch(tile.zoom)  // expect: model-captured-across-queues
    return await loaded
}
