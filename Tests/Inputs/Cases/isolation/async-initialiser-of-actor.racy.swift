import SwiftData

@Model final class Level {
    var stars = 0
    init() {}
}

actor Replay {
    private let stars: Int

    init(level: Level) async { stars = level.stars }
}

@MainActor func replayAll(_ container: ModelContainer) async throws {
    for level in try container.mainContext.fetch(FetchDescriptor<Level>()) {
        _ = await Replay(level: level)  // expect: model-passed-to-actor
    }
}
