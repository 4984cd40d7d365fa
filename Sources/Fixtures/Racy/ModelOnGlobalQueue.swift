import Dispatch

/// A block on a global queue reads a note of the main context.
enum ModelOnGlobalQueue: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let note: Note = try container.mainContext.fetch(Note.self)[0]
        await withCheckedContinuation { (done: CheckedContinuation<Void, Never>) in
            DispatchQueue.global().async {
                print(note.title)
                done.resume()
            }
        }
    }
}
