/// A note of the main context is changed in a background context's block.
enum ModelInOtherContextsPerform: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let note: Note = try container.mainContext.fetch(Note.self)[0]
        let context: StoreContext = container.newBackgroundContext()
        await withCheckedContinuation { (done: CheckedContinuation<Void, Never>) in
            context.perform {
                note.title = "Shopping"
                done.resume()
            }
        }
        print(note.title)
    }
}
