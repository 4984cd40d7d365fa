/// A detached task changes a note of the main context.
enum ModelInDetachedTask: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let note: Note = try container.mainContext.fetch(Note.self)[0]
        await Task.detached {
            note.views += 1
        }.value
        print(note.views)
    }
}
