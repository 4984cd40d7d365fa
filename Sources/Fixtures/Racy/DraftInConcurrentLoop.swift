import Dispatch
import RuntimeGuard

/// Many threads count on a draft that is confined to a queue. Re-dispatch keeps every increment.
enum DraftInConcurrentLoop: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let queue: DispatchQueue = DispatchQueue(label: "drafts")
        let draft: Draft = Draft()
        draft.confine(to: .queue(queue))
        DispatchQueue.concurrentPerform(iterations: 1000) { _ in
            draft.edits += 1
        }
        queue.sync {
            print(draft.edits)
        }
    }
}
