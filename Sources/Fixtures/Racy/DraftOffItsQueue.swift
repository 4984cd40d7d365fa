import Dispatch
import RuntimeGuard

/// A draft that is confined to a queue is changed on the main actor.
enum DraftOffItsQueue: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let queue: DispatchQueue = DispatchQueue(label: "drafts")
        let draft: Draft = Draft()
        draft.confine(to: .queue(queue))
        draft.edits += 1
        queue.sync {
            print(draft.edits)
        }
    }
}
