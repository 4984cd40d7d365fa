import Foundation
import RuntimeGuard
import Testing

@Confined
final class Draft: @unchecked Sendable {
    var title = ""
    var edits = 0
    var tags: [String] = []
    @Unconfined var scratch = 0

    /// A draft that belongs to a queue of its own.
    static func onQueue(_ label: String = "drafts") -> (Draft, DispatchQueue) {
        let (draft, queue) = (Draft(), DispatchQueue(label: label))
        draft.confine(to: .queue(queue))
        return (draft, queue)
    }
}

@globalActor
actor Archive {
    static let shared = Archive()
}

final class QueueExecutor: SerialExecutor {
    let queue = DispatchQueue(label: "executor")

    func enqueue(_ job: UnownedJob) { queue.async { job.runSynchronously(on: self.asUnownedSerialExecutor()) } }

    func asUnownedSerialExecutor() -> UnownedSerialExecutor { UnownedSerialExecutor(ordinary: self) }
}

actor QueueWorker {
    let executor = QueueExecutor()
    nonisolated var unownedExecutor: UnownedSerialExecutor { executor.asUnownedSerialExecutor() }

    func run(_ work: @Sendable () -> Void) { work() }
}

final class LockOwner: RedispatchingOwner {
    let name = "the drafts lock"
    private let lock = NSLock()
    private let key = UUID().uuidString

    var isCurrent: Bool { Thread.current.threadDictionary[key] != nil }

    func perform(_ work: @escaping @Sendable () -> Void) {
        lock.withLock {
            Thread.current.threadDictionary[key] = true
            work()
            Thread.current.threadDictionary[key] = nil
        }
    }
}

/// An owner, with the way to run code on it.
struct Place: Sendable {
    enum Kind: CaseIterable {
        case main, queue, targetQueue, actor, globalActor, customExecutor, custom
    }

    let owner: Owner
    let run: @Sendable (@escaping @Sendable () -> Void) async -> Void

    init(_ kind: Kind) {
        switch kind {
        case .main:
            owner = .main
            run = { await MainActor.run(body: $0) }
        case .queue, .targetQueue:
            let queue = DispatchQueue(label: "place")
            let entrance = kind == .queue ? queue : DispatchQueue(label: "entrance", target: queue)
            owner = .queue(queue)
            run = { await entrance.run($0) }
        case .actor:
            let worker = Worker()
            owner = .actor(worker)
            run = { await worker.run($0) }
        case .globalActor:
            owner = .actor(Archive.shared)
            run = { work in await Task { @Archive in work() }.value }
        case .customExecutor:
            let worker = QueueWorker()
            owner = .actor(worker)
            run = { await worker.run($0) }
        case .custom:
            let lock = LockOwner()
            owner = .custom(lock)
            run = { work in await onThread { lock.perform(work) } }
        }
    }
}

extension ExitTest.Result {
    var errorText: String { String(decoding: standardErrorContent, as: UTF8.self) }
}
