/// A context that keeps its queue to itself. The queue is learnt from inside a block that the context runs.
final class ContextDomain: Domain {
    let kind: Owner.Kind = .context
    let name: String
    private let perform: @Sendable (@escaping @Sendable () -> Void) -> Bool
    private let queue: Locked<(any Domain)?> = Locked(nil)

    init(name: String, perform: @escaping @Sendable (@escaping @Sendable () -> Void) -> Bool) {
        self.name = name
        self.perform = perform
        _ = perform { [queue] in
            let learnt: any Domain = Caller.isOnGlobalQueue ? Anywhere.shared : QueueDomain.adoptingCurrent()
            queue.update { $0 = learnt }
        }
    }

    func presence() -> Presence {
        if let queue: any Domain = queue.current { return queue.presence() }
        // The first access is nearly always inside the context's block, which the learning block has to wait for.
        return Caller.isOnGlobalQueue || Caller.isDirectlyOnMainQueue ? .unknown : .here
    }

    func enqueue(_ work: @escaping @Sendable () -> Void) -> Bool { perform(work) }

    func assertHeld() { queue.current?.assertHeld() }
}

extension Owner {
    /// `perform` returns false once the context is gone.
    package static func context(
        named name: String, perform: @escaping @Sendable (@escaping @Sendable () -> Void) -> Bool
    ) -> Owner {
        Owner(ContextDomain(name: name, perform: perform))
    }
}
