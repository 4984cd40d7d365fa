private actor ViewCounter {
    func count(_ note: Note) {
        note.views += 1
    }
}

/// A note of the main context is changed by an actor.
enum ModelPassedToActor: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let note: Note = try container.mainContext.fetch(Note.self)[0]
        await ViewCounter().count(note)
        print(note.views)
    }
}
