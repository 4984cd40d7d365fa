import Foundation

/// The guard's settings for the whole process.
public enum ConcurrencyDebug {
    /// What happens when an object is touched away from its owner.
    public enum Mode: String, CaseIterable, Sendable {
        /// Stop the process with a message.
        case trap
        /// Hold the owner still, make the access, and report it once for each site.
        case redispatch
        /// Report it once for each site, and go on.
        case report
        case off
    }

    /// What `redispatch` does when it cannot hold the owner still.
    public enum TimeoutPolicy: Sendable {
        /// Report it, and make the access unprotected.
        case proceed
        case trap
    }

    /// `CONCURRENCY_DEBUG` and `-ConcurrencyDebug` win over a mode that is set in code.
    public static var mode: Mode {
        get { Session.process.settings.current.mode }
        set {
            Session.process.settings.update { $0.mode = LaunchOptions.process.mode ?? newValue }
            Activation.announce()
        }
    }

    /// The seconds for which an access waits for its owner, and for which it may then hold the owner still.
    public static var timeout: TimeInterval {
        get { Session.process.settings.current.timeout }
        set { Session.process.settings.update { $0.timeout = newValue } }
    }

    public static var onTimeout: TimeoutPolicy {
        get { Session.process.settings.current.onTimeout }
        set { Session.process.settings.update { $0.onTimeout = newValue } }
    }

    /// Takes each proven violation in place of standard error. The log is still written, and `trap` still stops.
    public static var handler: (@Sendable (Violation) -> Void)? {
        get { Session.process.settings.current.handler }
        set { Session.process.settings.update { $0.handler = newValue } }
    }

    /// Whether checks are compiled in. If the library was built for release and the app for debug, this turns true
    /// with the first checked object, or with `activate()`.
    public static var isActive: Bool {
        #if DEBUG
            true
        #else
            Activation.hasStarted
        #endif
    }

    /// Tells a library that was built for release that the app is a debug build. Call it under `#if DEBUG`.
    public static func activate() { Activation.start() }
}
