import RuntimeGuard

private actor Catalog {
    private let context: StoreContext

    init(container: StoreContainer) {
        context = container.newContext()
        context.confine(to: .actor(self))
    }

    func titles() throws -> [String] {
        try context.fetch(Note.self).map { $0.title }
    }
}

/// An actor returns its notes' titles, and keeps the notes.
enum ValuesReturnedFromActor: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        print(try await Catalog(container: container).titles())
    }
}
