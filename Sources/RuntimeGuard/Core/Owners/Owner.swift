import Dispatch

/// Where an object may be touched.
public struct Owner: Sendable, CustomStringConvertible {
    public enum Kind: String, Sendable {
        case main, queue, actor, thread, context, custom
    }

    let domain: any Domain

    init(_ domain: any Domain) { self.domain = domain }

    public var kind: Kind { domain.kind }
    public var description: String { domain.name }

    /// The main actor, the main queue and the main thread.
    public static var main: Owner { Owner(MainDomain.shared) }

    /// A serial queue, and the queues that target it.
    public static func queue(_ queue: DispatchQueue) -> Owner {
        // On Linux each use of `DispatchQueue.main` is a new object.
        if queue.label == DispatchQueue.main.label { return .main }
        guard !Caller.isGlobalQueue(label: queue.label) else {
            Console.warnOnce(
                "'\(queue.label)' is a global queue, which runs many blocks at once and so cannot own an object. "
                    + "The object is not checked. Confine it to a serial queue.")
            return Owner(Anywhere.shared)
        }
        return Owner(QueueDomain(queue))
    }

    /// An actor, which is not kept alive. For a global actor, pass its `shared`.
    public static func actor(_ actor: any Actor) -> Owner {
        Owner(ActorDomain.running(on: actor.unownedExecutor, for: actor))
    }

    public static var currentThread: Owner { Owner(ThreadDomain()) }

    /// The caller's actor, or else its queue, its task or its thread.
    /// In an actor's synchronous `init` that is the code that makes the actor: use `.actor(self)` there.
    public static var current: Owner { Owner(Caller.domain()) }

    public static func custom(_ owner: any CustomOwner) -> Owner { Owner(CustomDomain(owner)) }
}

/// An owner of your own, such as a lock or an event loop.
public protocol CustomOwner: AnyObject, Sendable {
    /// How messages name it.
    var name: String { get }
    /// Whether the caller is on the owner. It is asked on every access, from any thread.
    var isCurrent: Bool { get }
}

/// A custom owner that `redispatch` can hold still.
public protocol RedispatchingOwner: CustomOwner {
    /// Runs `work` on the owner, at once or later. It is called on a thread of the guard's, and may block.
    func perform(_ work: @escaping @Sendable () -> Void)
}
