import Foundation

/// A scope takes the violations of its own task, and those on objects that its task confined, from any thread.
/// So tests that run side by side do not see each other's. What a scope takes is neither printed nor logged.
extension ConcurrencyDebug {
    /// How the guard behaves inside one scope.
    public struct Scope: Sendable {
        public var mode: Mode
        public var timeout: TimeInterval
        public var onTimeout: TimeoutPolicy
        /// Also pass on accesses that may be legal. A test should not fail on them.
        public var includesUnproven: Bool

        public init(
            mode: Mode = .report, timeout: TimeInterval = ConcurrencyDebug.timeout,
            onTimeout: TimeoutPolicy = .proceed, includesUnproven: Bool = false
        ) {
            self.mode = mode
            self.timeout = timeout
            self.onTimeout = onTimeout
            self.includesUnproven = includesUnproven
        }
    }

    /// Replaces the handler and the mode for the length of `body`.
    public static func withHandler<Result>(
        _ handler: @escaping @Sendable (Violation) -> Void, in scope: Scope = Scope(), during body: () throws -> Result
    ) rethrows -> Result {
        let session: Session = Session(scope, handler: handler)
        defer { session.close() }
        return try Session.$scoped.withValue(session, operation: body)
    }

    /// Replaces the handler and the mode for the length of `body`.
    nonisolated(nonsending) public static func withHandler<Result>(
        _ handler: @escaping @Sendable (Violation) -> Void, in scope: Scope = Scope(),
        during body: nonisolated(nonsending) () async throws -> Result
    ) async rethrows -> Result {
        let session: Session = Session(scope, handler: handler)
        defer { session.close() }
        return try await Session.$scoped.withValue(session) { try await body() }
    }

    /// The violations that happen while `body` runs.
    public static func violations(in scope: Scope = Scope(), during body: () throws -> Void) rethrows -> [Violation] {
        let found: Locked<[Violation]> = Locked([])
        try withHandler({ violation in found.update { $0.append(violation) } }, in: scope, during: body)
        return found.current
    }

    /// The violations that happen while `body` runs.
    nonisolated(nonsending) public static func violations(
        in scope: Scope = Scope(), during body: nonisolated(nonsending) () async throws -> Void
    ) async rethrows -> [Violation] {
        let found: Locked<[Violation]> = Locked([])
        try await withHandler({ violation in found.update { $0.append(violation) } }, in: scope, during: body)
        return found.current
    }
}
