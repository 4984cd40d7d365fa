import Dispatch
import RuntimeGuard

/// Many threads count on a draft, each through the queue that it is confined to.
enum DraftOnItsQueue: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let queue: DispatchQueue = DispatchQueue(label: "drafts")
        let draft: Draft = Draft()
        draft.confine(to: .queue(queue))
        DispatchQueue.concurrentPerform(iterations: 1000) { _ in
            queue.sync {
                draft.edits += 1
            }
        }
        queue.sync {
            print(draft.edits)
        }
    }
}
