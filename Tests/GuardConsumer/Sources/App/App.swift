import Dispatch
import RuntimeGuard

@Confined
final class Draft: @unchecked Sendable {
    var edits = 0
}

/// Changes a draft away from its queue, from as many threads as the first argument says.
@main
enum App {
    static func main() {
        ConcurrencyDebug.timeout = 600
        let (draft, queue) = (Draft(), DispatchQueue(label: "drafts"))
        draft.confine(to: .queue(queue))
        DispatchQueue.concurrentPerform(iterations: Int(CommandLine.arguments[1])!) { _ in
            for _ in 0..<1000 { draft.edits += 1 }
        }
        queue.sync { print("edits: \(draft.edits), active: \(ConcurrencyDebug.isActive)") }
    }
}
