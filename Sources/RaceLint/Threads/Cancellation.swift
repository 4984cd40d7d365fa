import Foundation

/// Tells work on another thread that its result is no longer wanted.
package final class Cancellation: Sendable {
    private static let patience: DispatchTimeInterval = .milliseconds(2)

    private let state: Locked<Bool> = Locked(false)

    package var isRequested: Bool { state.withLock { $0 } }

    /// Waits for the work, or else returns nil as soon as it is obsolete, and leaves it to end by itself.
    package static func run<Result: Sendable>(
        unless isObsolete: () -> Bool, _ work: @escaping @Sendable (Cancellation) -> Result?
    ) -> Result? {
        let (cancellation, finished) = (Cancellation(), DispatchSemaphore(value: 0))
        let result: Locked<Result?> = Locked(nil)
        Thread.detachNewThread {
            let outcome: Result? = work(cancellation)
            result.withLock { $0 = outcome }
            finished.signal()
        }
        while finished.wait(timeout: .now() + patience) == .timedOut {
            guard isObsolete() else { continue }
            cancellation.state.withLock { $0 = true }
            return nil
        }
        return result.withLock { $0 }
    }
}
