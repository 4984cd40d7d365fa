import Foundation
import RuntimeGuardShim

/// Gets an owner to wait in a block of the guard's while the caller makes its access.
/// Both waits have a deadline, and a block that comes late does nothing, so no hop can hang.
final class Hop: Sendable {
    enum Answer {
        case granted
        case timedOut
        /// An earlier hop timed out and the owner has not run since, so there is no point in waiting.
        case stillBlocked
        case unreachable
    }

    private enum State { case pending, holding, abandoned, over }

    /// By owner's identity.
    private struct Traffic {
        var holder: [UInt: UInt] = [:]
        var abandonedHops: [UInt: Int] = [:]
    }

    private static let traffic: Locked<Traffic> = Locked(Traffic())

    private let domain: any Domain
    private let thread: UInt = rg_thread_current()
    private let granted: DispatchSemaphore = DispatchSemaphore(value: 0)
    private let released: DispatchSemaphore = DispatchSemaphore(value: 0)
    /// Guarded by `traffic`, with which it has to agree.
    private nonisolated(unsafe) var state: State = .pending

    init(to domain: any Domain) { self.domain = domain }

    /// True inside a re-dispatched mutation, whose further accesses to the same owner need no hop.
    static func callerHolds(_ domain: any Domain) -> Bool {
        traffic.update { $0.holder[domain.identity] } == rg_thread_current()
    }

    static func ping(_ domain: any Domain, within seconds: TimeInterval) -> Answer {
        let hop: Hop = Hop(to: domain)
        let answer: Answer = hop.hold(within: seconds)
        if answer == .granted { _ = hop.release() }
        return answer
    }

    func hold(within seconds: TimeInterval) -> Answer {
        guard Self.traffic.update({ $0.abandonedHops[domain.identity] }) == nil else { return .stillBlocked }
        guard domain.enqueue({ self.waitOnOwner(atMost: seconds) }) else { return .unreachable }
        _ = granted.wait(timeout: Self.deadline(in: seconds))
        return Self.traffic.update { traffic in
            guard state == .pending else { return .granted }
            state = .abandoned
            traffic.abandonedHops[domain.identity, default: 0] += 1
            return .timedOut
        }
    }

    /// Lets the owner go. False if it had stopped waiting, so that the access was not protected to its end.
    func release() -> Bool {
        defer { released.signal() }
        return finish()
    }

    private func waitOnOwner(atMost seconds: TimeInterval) {
        let isWanted: Bool = Self.traffic.update { traffic in
            guard state == .pending else {
                traffic.abandonedHops[domain.identity] = traffic.abandonedHops[domain.identity].flatMap {
                    $0 > 1 ? $0 - 1 : nil
                }
                return false
            }
            state = .holding
            traffic.holder[domain.identity] = thread
            return true
        }
        guard isWanted else { return }
        granted.signal()
        _ = released.wait(timeout: Self.deadline(in: seconds))
        _ = finish()
    }

    private func finish() -> Bool {
        Self.traffic.update { traffic in
            guard state == .holding else { return false }
            state = .over
            traffic.holder[domain.identity] = nil
            return true
        }
    }

    private static func deadline(in seconds: TimeInterval) -> DispatchTime {
        .now() + (seconds > 0 ? min(seconds, 86_400) : 0)
    }
}
