/// A task that inherits the main actor changes a note of the main context.
enum ModelInInheritingTask: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let note: Note = try container.mainContext.fetch(Note.self)[0]
        await Task {
            note.views += 1
        }.value
        print(note.views)
    }
}
