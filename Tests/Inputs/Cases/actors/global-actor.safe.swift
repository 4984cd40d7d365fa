import SwiftData

@Model final class Clip {
    var seconds = 0
    init() {}
}

@globalActor actor RenderActor {
    static let shared = RenderActor()
}

@MainActor func render(_ clip: Clip) async { print(clip.seconds) }

@RenderActor final class Timeline {
    func place(_ seconds: Int) { print(seconds) }
}

@MainActor func preview(_ container: ModelContainer) async throws {
    guard let clip = try container.mainContext.fetch(FetchDescriptor<Clip>()).first else { return }
    await render(clip)
}

@MainActor func arrange(_ container: ModelContainer, on timeline: Timeline) async throws {
    guard let clip = try container.mainContext.fetch(FetchDescriptor<Clip>()).first else { return }
    await timeline.place(clip.seconds)
}
