import SwiftData

@Model final class Track {
    var plays = 0
    init() {}
}

actor Player {
    private var playing: Track?
    func cue(_ track: Track) { playing = track }
    func didFinish() { playing?.plays += 1 }
}

@MainActor func shuffle(_ container: ModelContainer, on player: Player) async throws {
    guard let track = try container.mainContext.fetch(FetchDescriptor<Track>()).randomElement() else { return }
    await player.cue(track)  // expect: model-passed-to-actor
}
