import Dispatch

/// A title is read on the main actor, and only the text goes to a global queue.
enum ValueReadBeforeHop: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let note: Note = try container.mainContext.fetch(Note.self)[0]
        let title: String = note.title
        await withCheckedContinuation { (done: CheckedContinuation<Void, Never>) in
            DispatchQueue.global().async {
                print(title)
                done.resume()
            }
        }
    }
}
