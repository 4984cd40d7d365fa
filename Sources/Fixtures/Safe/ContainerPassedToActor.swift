private actor Census {
    private let context: StoreContext

    init(container: StoreContainer) {
        context = container.newContext()
    }

    func countNotes() throws -> Int {
        try context.fetch(Note.self).count
    }
}

/// An actor is given the container, and makes a context of its own in its `init`.
enum ContainerPassedToActor: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        print(try await Census(container: container).countNotes())
    }
}
