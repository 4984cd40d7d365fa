private actor Statistics {
    func countNotes(in context: StoreContext) throws -> Int {
        try context.fetch(Note.self).count
    }
}

/// The main context is handed to an actor, which fetches with it.
enum ContextPassedToActor: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        print(try await Statistics().countNotes(in: container.mainContext))
    }
}
