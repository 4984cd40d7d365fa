import Foundation

/// Settings, with a memory of what was reported under them. There is one for the process, and one for each test scope.
final class Session: Sendable {
    struct Settings: Sendable {
        var mode: ConcurrencyDebug.Mode
        var timeout: TimeInterval = 0.25
        var onTimeout: ConcurrencyDebug.TimeoutPolicy = .proceed
        var handler: (@Sendable (Violation) -> Void)?
        var includesUnproven: Bool = false
    }

    struct Report: Hashable {
        let site: CallSite
        let type: ObjectIdentifier
        let property: String
        let access: Violation.Access
        let verdict: Violation.Verdict
        let outcome: Violation.Outcome
    }

    static let process: Session = Session(Settings(mode: LaunchOptions.process.mode ?? .trap))
    @TaskLocal static var scoped: Session?

    let settings: Locked<Settings>
    let reports: Locked<Set<Report>> = Locked([])
    /// Sites that may be legal and have waited for their owner in vain. They do not wait again.
    let stalledSites: Locked<Set<CallSite>> = Locked([])
    private let doubtedOwners: Locked<Set<UInt>> = Locked([])
    private let isOpen: Locked<Bool> = Locked(true)

    private init(_ settings: Settings) { self.settings = Locked(settings) }

    convenience init(_ scope: ConcurrencyDebug.Scope, handler: @escaping @Sendable (Violation) -> Void) {
        self.init(
            Settings(
                mode: scope.mode, timeout: scope.timeout, onTimeout: scope.onTimeout, handler: handler,
                includesUnproven: scope.includesUnproven))
    }

    /// A task-local value does not follow work to a queue or a thread, so the object remembers its scope too.
    static func current(for confinement: Confinement) -> Session {
        for case let session? in [scoped, confinement.scope] where session.isOpen.current { return session }
        return process
    }

    func close() { isOpen.update { $0 = false } }

    func isFirstDoubt(about domain: any Domain) -> Bool { doubtedOwners.update { $0.insert(domain.identity).inserted } }
}
