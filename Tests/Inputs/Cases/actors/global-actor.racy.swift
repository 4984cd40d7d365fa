import SwiftData

@Model final class Clip {
    var seconds = 0
    init() {}
}

@globalActor actor RenderActor {
    static let shared = RenderActor()
}

@RenderActor func render(_ clip: Clip) { print(clip.seconds) }

@RenderActor final class Timeline {
    func place(_ clip: Clip) { print(clip.seconds) }
}

@MainActor func preview(_ container: ModelContainer) async throws {
    guard let clip = try container.mainContext.fetch(FetchDescriptor<Clip>()).first else { return }
    await render(clip)  // expect: model-passed-to-actor
}

@MainActor func arrange(_ container: ModelContainer, on timeline: Timeline) async throws {
    guard let clip = try container.mainContext.fetch(FetchDescriptor<Clip>()).first else { return }
    await timeline.place(clip)  // expect: model-passed-to-actor
}
