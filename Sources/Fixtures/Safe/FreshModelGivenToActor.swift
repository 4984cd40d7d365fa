import RuntimeGuard

private actor Inbox {
    private let context: StoreContext

    init(container: StoreContainer) {
        context = container.newContext()
        context.confine(to: .actor(self))
    }

    func add(_ note: Note) throws -> Int {
        context.insert(note)
        try context.save()
        return try context.fetch(Note.self).count
    }
}

/// A note that belongs to no context yet is given up to an actor.
enum FreshModelGivenToActor: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let note: Note = Note(title: "Ideas")
        note.views = 1
        print(try await Inbox(container: container).add(note))
    }
}
