import Dispatch
import RuntimeGuard

/// A draft is changed on another queue while its own queue waits for that.
enum DraftInNestedSync: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let queue: DispatchQueue = DispatchQueue(label: "drafts")
        let draft: Draft = Draft()
        draft.confine(to: .queue(queue))
        let logging: DispatchQueue = DispatchQueue(label: "logging")
        queue.sync {
            logging.sync {
                draft.edits += 1
            }
            print(draft.edits)
        }
    }
}
