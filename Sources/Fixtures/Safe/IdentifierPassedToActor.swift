import RuntimeGuard

private actor VisitLog {
    private let context: StoreContext

    init(container: StoreContainer) {
        context = container.newContext()
        context.confine(to: .actor(self))
    }

    func count(_ id: RecordID) throws -> Int {
        let note: Note = try context.record(Note.self, with: id)
        note.views += 1
        try context.save()
        return note.views
    }
}

/// An actor is given a note's identifier, and fetches its own copy.
enum IdentifierPassedToActor: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let note: Note = try container.mainContext.fetch(Note.self)[0]
        print(try await VisitLog(container: container).count(note.id))
    }
}
