/// A re-dispatched access in progress. Its owner runs nothing else until it ends.
public final class Visit {
    private let hop: Hop
    private let incident: Incident

    init(_ hop: Hop, for incident: Incident) {
        self.hop = hop
        self.incident = incident
    }

    /// Reports only after the owner is let go, as finding the caller's line is slow.
    public func end() {
        if hop.release() { return incident.report(.redispatched) }
        if incident.settings.onTimeout == .trap { incident.stop(afterTimeout: true) }
        incident.report(.timedOut)
    }
}
