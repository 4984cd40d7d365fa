import RuntimeGuard

private actor Library {
    private let context: StoreContext

    init(container: StoreContainer) {
        context = container.newContext()
        context.confine(to: .actor(self))
    }

    func firstNote() throws -> Note {
        try context.fetch(Note.self)[0]
    }

    func noteCount() throws -> Int {
        try context.fetch(Note.self).count
    }
}

/// An actor returns one of its notes, and the main actor reads it.
enum ModelReturnedFromActor: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let library: Library = Library(container: container)
        let note: Note = try await library.firstNote()
        print(note.title)
        print(try await library.noteCount())
    }
}
