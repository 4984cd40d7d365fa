/// A note of one context is inserted into another.
enum MixedContexts: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let source: StoreContext = container.newBackgroundContext()
        let destination: StoreContext = container.newBackgroundContext()
        let note: Note = try source.performAndWait {
            try source.fetch(Note.self)[0]
        }
        try destination.performAndWait {
            destination.insert(note)
            try destination.save()
        }
    }
}
