import Foundation
import RuntimeGuard
import Testing

/// So long that only a hang reaches it, however busy the machine is.
let patience: TimeInterval = 600

extension ConcurrencyDebug.Scope {
    static func patient(_ mode: ConcurrencyDebug.Mode = .report) -> Self {
        Self(mode: mode, timeout: patience, includesUnproven: true)
    }

    /// For an owner that the test keeps blocked, so that the wait can only time out.
    static func hasty(_ mode: ConcurrencyDebug.Mode) -> Self { Self(mode: mode, timeout: 0.02, includesUnproven: true) }
}

extension Violation {
    var summary: String { "\(access.rawValue) \(type).\(property)" }
}

/// Blocking work runs here, to keep the cooperative pool free for other tests.
func onThread<Result: Sendable>(_ work: @escaping @Sendable () -> Result) async -> Result {
    await withCheckedContinuation { done in Thread.detachNewThread { done.resume(returning: work()) } }
}

extension DispatchQueue {
    func run<Result: Sendable>(_ work: @escaping @Sendable () -> Result) async -> Result {
        await withCheckedContinuation { done in self.async { done.resume(returning: work()) } }
    }
}

actor Worker {
    func run<Result: Sendable>(_ work: @Sendable () -> Result) -> Result { work() }
}
