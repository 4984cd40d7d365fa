/// What is known of a suspect access at the moment that it is made.
struct Incident: Sendable {
    let confinement: Confinement
    let session: Session
    let settings: Session.Settings
    let stack: CallStack = CallStack()
    private let offender: String = Caller.description
    private let type: Any.Type
    private let property: String
    private let access: Violation.Access

    init(_ access: Access, under confinement: Confinement, in session: Session) {
        self.confinement = confinement
        self.session = session
        self.access = access.kind
        settings = session.settings.current
        type = access.type
        property = access.property()
    }

    private var site: CallSite { CallSite(stack, accessing: property) }

    var siteHasStalled: Bool {
        let stalled: Set<CallSite> = session.stalledSites.current
        return !stalled.isEmpty && stalled.contains(site)
    }

    func markSiteStalled() {
        let site: CallSite = site
        session.stalledSites.update { _ = $0.insert(site) }
    }

    func wasReported(_ outcome: Violation.Outcome) -> Bool {
        session.reports.current.contains(key(.violation, outcome))
    }

    func report(_ outcome: Violation.Outcome, verdict: Violation.Verdict = .violation) {
        let key: Session.Report = key(verdict, outcome)
        guard session.reports.update({ $0.insert(key).inserted }) else { return }
        let violation: Violation = violation(verdict, outcome)
        if !deliver(violation), session === Session.process { Console.write(violation.description) }
    }

    func stop(afterTimeout: Bool = false) -> Never {
        let violation: Violation = violation(.violation, .trapped)
        _ = deliver(violation)
        fatalError(violation.description + (afterTimeout ? "\n  \(Violation.timeoutExplanation)" : ""))
    }

    /// Returns whether a handler took it.
    private func deliver(_ violation: Violation) -> Bool {
        if session === Session.process || violation.outcome == .trapped { RuntimeLog.process?.record(violation) }
        guard let handler: @Sendable (Violation) -> Void = settings.handler,
            violation.verdict == .violation || settings.includesUnproven
        else { return false }
        handler(violation)
        return true
    }

    private func key(_ verdict: Violation.Verdict, _ outcome: Violation.Outcome) -> Session.Report {
        Session.Report(
            site: site, type: ObjectIdentifier(type), property: property, access: access, verdict: verdict,
            outcome: outcome)
    }

    private func violation(_ verdict: Violation.Verdict, _ outcome: Violation.Outcome) -> Violation {
        Violation(
            type: "\(type)", property: property, access: access, owner: confinement.owner.description,
            ownerKind: confinement.owner.kind, offender: offender, verdict: verdict, outcome: outcome,
            position: site.position, confinedAt: confinement.position)
    }
}
