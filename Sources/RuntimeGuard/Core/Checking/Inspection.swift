import Foundation
import RuntimeGuardShim

/// Decides what to do about an access that is not plainly on its owner.
struct Inspection {
    /// In trap mode the owner is asked only so that the trap can be the guard's own, which a debugger explains better.
    private static let patienceBeforeAssertion: TimeInterval = 0.02

    private let incident: Incident
    private let presence: Presence

    private var domain: any Domain { incident.confinement.owner.domain }
    private var session: Session { incident.session }
    private var settings: Session.Settings { incident.settings }

    /// Nil if there is nothing to decide.
    init?(_ access: Access, under confinement: Confinement) {
        presence = confinement.owner.domain.presence()
        guard presence != .here else { return nil }
        let session: Session = Session.current(for: confinement)
        // A `deinit` runs wherever the last reference goes, and has the object to itself.
        guard session.settings.current.mode != .off, confinement.subject.object != nil,
            !Hop.callerHolds(confinement.owner.domain)
        else { return nil }
        incident = Incident(access, under: confinement, in: session)
    }

    func judge(canRedispatch: Bool) -> Visit? {
        switch settings.mode {
        case .off: break
        case .trap: trap()
        case .redispatch where canRedispatch: return redispatch()
        case .redispatch, .report: report()
        }
        return nil
    }

    /// Whether the caller may hold the owner after all. An owner that runs work meanwhile proves that it does not.
    private var mayBeLegal: Bool {
        presence == .unknown || presence == .perhapsNested && incident.stack.mayBeInsideSync
    }

    private func trap() {
        switch presence {
        case .here, .elsewhere:
            incident.stop()
        case .unknown:
            if ownerAnswers() { incident.stop() }
            incident.report(.reported, verdict: .unproven)
        case .perhapsNested:
            if session.isFirstDoubt(about: domain), Hop.ping(domain, within: Self.patienceBeforeAssertion) == .granted {
                incident.stop()
            }
            stopUnlessHeld()
        }
    }

    private func report() {
        guard !incident.wasReported(.reported) else { return }
        incident.report(.reported, verdict: !mayBeLegal || ownerAnswers() ? .violation : .unproven)
    }

    private func redispatch() -> Visit? {
        if mayBeLegal, incident.siteHasStalled { return giveUp(.timedOut) }
        let hop: Hop = Hop(to: domain)
        let answer: Hop.Answer = hop.hold(within: settings.timeout)
        if answer == .granted { return Visit(hop, for: incident) }
        if answer == .timedOut, mayBeLegal { incident.markSiteStalled() }
        return giveUp(answer == .unreachable ? .reported : .timedOut)
    }

    private func giveUp(_ outcome: Violation.Outcome) -> Visit? {
        if settings.onTimeout == .trap {
            if presence == .elsewhere { incident.stop(afterTimeout: outcome == .timedOut) }
            if presence == .perhapsNested {
                stopUnlessHeld(afterTimeout: true)
                return nil
            }
        }
        incident.report(outcome, verdict: mayBeLegal ? .unproven : .violation)
        return nil
    }

    private func ownerAnswers() -> Bool {
        guard !incident.siteHasStalled else { return false }
        let answer: Hop.Answer = Hop.ping(domain, within: settings.timeout)
        if answer == .timedOut { incident.markSiteStalled() }
        return answer == .granted
    }

    /// Dispatch knows exactly which queues a thread holds, but tells only by trapping, and with no useful message.
    private func stopUnlessHeld(afterTimeout: Bool = false) {
        let lastWords: UnsafeMutableRawPointer = Callback { incident.stop(afterTimeout: afterTimeout) }.retained()
        rg_last_words_arm(lastWords, { Callback.runAndRelease($0) })
        domain.assertHeld()
        rg_last_words_disarm()
        Unmanaged<Callback>.fromOpaque(lastWords).release()
    }
}
