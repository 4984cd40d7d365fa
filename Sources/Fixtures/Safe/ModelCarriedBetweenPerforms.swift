/// A note is held outside its context's blocks, but touched only inside them.
enum ModelCarriedBetweenPerforms: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let context: StoreContext = container.newBackgroundContext()
        let note: Note = try context.performAndWait {
            try context.fetch(Note.self)[0]
        }
        context.performAndWait {
            print(note.title)
        }
    }
}
