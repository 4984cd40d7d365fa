import SwiftData

@Model final class Track {
    var plays = 0
    init() {}
}

actor Player {
    private var playing: PersistentIdentifier?
    func cue(_ id: PersistentIdentifier) { playing = id }
    func didFinish() -> PersistentIdentifier? { playing }
}

@MainActor func shuffle(_ container: ModelContainer, on player: Player) async throws {
    guard let track = try container.mainContext.fetch(FetchDescriptor<Track>()).randomElement() else { return }
    await player.cue(track.persistentModelID)
}
