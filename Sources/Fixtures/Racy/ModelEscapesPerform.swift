/// A note leaves its context's block, and is read outside.
enum ModelEscapesPerform: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let context: StoreContext = container.newBackgroundContext()
        let note: Note = try context.performAndWait {
            try context.fetch(Note.self)[0]
        }
        print(note.title)
    }
}
