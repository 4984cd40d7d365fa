import RaceLintIndex

/// A summary's number in its shard.
typealias SummaryID = Int32

/// Which of a shard's summaries were made from which, and which are out of date. It is all flat arrays of numbers, as
/// each round walks the whole graph and looks into few of the summaries.
final class SummaryGraph {
    struct State {
        /// Nil for a part of a body, which cannot be run alone.
        let body: BodyID?
        /// How many postponed calls lie between it and the start of its chain.
        let resumptions: Int8
        var isRunning: Bool = true
        /// A recursive call has used the result of the round before.
        var wasAssumed: Bool = false
        /// It, or something that it calls, has read a value that has since changed.
        var isStale: Bool = false
        /// It has read that value itself, or a callee has turned out differently.
        var mustRunAgain: Bool = false
        var hasStores: Bool = false
        var hasPostponedCalls: Bool = false
        var hasViolations: Bool = false
        var hasOpenUses: Bool = false
        /// It has made a closure, or run one as part of itself.
        var hasClosures: Bool = false
        /// The ends of its list in `calls`, and the newest of its list in `dependents`.
        fileprivate var firstCall: Int32?
        fileprivate var lastCall: Int32?
        fileprivate var newestDependent: Int32?
    }

    /// One summary's mention of another, as an element of a linked list.
    private struct Edge {
        var other: SummaryID
        let link: Int32
        var next: Int32?
    }

    private var summaries: [Summary] = []
    private var states: [State] = []
    /// The newer run of each, or itself.
    private var successors: [SummaryID] = []
    private var calls: [Edge] = []
    private var dependents: [Edge] = []
    private var links: Interner<Link> = Interner(zero: .followed)

    /// Room that is not used takes no memory.
    init(expecting count: Int) {
        summaries.reserveCapacity(count)
        states.reserveCapacity(count)
        successors.reserveCapacity(count)
        calls.reserveCapacity(4 * count)
        dependents.reserveCapacity(4 * count)
    }

    /// With those that have been replaced.
    var count: Int { states.count }

    subscript(summary: SummaryID) -> Summary { summaries[Int(summary)] }

    subscript(stateOf summary: SummaryID) -> State {
        get { states[Int(summary)] }
        _modify { yield &states[Int(summary)] }
    }

    /// Adds one that is running.
    func add(for key: SummaryKey?, resumptions: Int8) -> Summary {
        let summary = Summary(number: SummaryID(summaries.count), key: key)
        summaries.append(summary)
        successors.append(summary.number)
        states.append(State(body: key?.body, resumptions: resumptions))
        return summary
    }

    func finish(_ summary: Summary) {
        self[stateOf: summary.number].isRunning = false
        self[stateOf: summary.number].hasStores = !summary.effects.stores.isEmpty
        self[stateOf: summary.number].hasPostponedCalls = !summary.effects.postponed.isEmpty
        self[stateOf: summary.number].hasViolations = !summary.violations.isEmpty
        self[stateOf: summary.number].hasOpenUses = !summary.uses.isEmpty
        self[stateOf: summary.number].hasClosures =
            !summary.effects.closures.isEmpty || !summary.effects.inlined.isEmpty
    }

    /// The newer run of a body takes over the dependents of the older one.
    func replace(_ old: SummaryID, with new: SummaryID) {
        let newest: Int32? = self[stateOf: old].newestDependent
        // Recursive calls may have relied on it while it was being checked.
        (self[stateOf: new].newestDependent, self[stateOf: new].wasAssumed) = (newest, newest != nil)
        (successors[Int(old)], self[stateOf: old].newestDependent) = (new, nil)
        (self[stateOf: old].firstCall, self[stateOf: old].lastCall) = (nil, nil)
        self[old].effects = Effects()
    }

    func latest(_ summary: SummaryID) -> SummaryID {
        var current: SummaryID = summary
        while successors[Int(current)] != current { current = successors[Int(current)] }
        return current
    }

    func noteCall(from caller: SummaryID, to callee: SummaryID, link given: Link) {
        let link: Int32 = given == .followed ? 0 : links.number(of: given)
        if let newest: Int32 = self[stateOf: callee].newestDependent, dependents[Int(newest)].other == caller,
            dependents[Int(newest)].link == link
        {
            return
        }
        addDependent(caller, of: callee, link: link)
        let added: Int32 = Int32(calls.count)
        calls.append(Edge(other: callee, link: link))
        if let last: Int32 = self[stateOf: caller].lastCall {
            calls[Int(last)].next = added
        } else {
            self[stateOf: caller].firstCall = added
        }
        self[stateOf: caller].lastCall = added
    }

    func lastCallee(of caller: SummaryID) -> Summary? {
        self[stateOf: caller].lastCall.map { self[calls[Int($0)].other] }
    }

    /// Gives the latest run of each callee, in the order of the calls.
    func forEachCallee(of caller: SummaryID, _ visit: (SummaryID, _ link: () -> Link) -> Void) {
        var position: Int32? = self[stateOf: caller].firstCall
        while let call: Edge = position.map({ calls[Int($0)] }) {
            visit(latest(call.other)) { links[call.link] }
            position = call.next
        }
    }

    /// Points each call in turn at what `renew` gives for its callee. False as soon as that is nil.
    func renewCallees(of caller: SummaryID, _ renew: (SummaryID) -> SummaryID?) -> Bool {
        var position: Int32? = self[stateOf: caller].firstCall
        while let current: Int32 = position {
            guard let renewed: SummaryID = renew(calls[Int(current)].other) else { return false }
            calls[Int(current)].other = renewed
            addDependent(caller, of: renewed, link: calls[Int(current)].link)
            position = calls[Int(current)].next
        }
        return true
    }

    func appendDependents(of callee: SummaryID, to found: inout [SummaryID]) {
        var position: Int32? = self[stateOf: callee].newestDependent
        while let current: Int32 = position {
            found.append(dependents[Int(current)].other)
            position = dependents[Int(current)].next
        }
    }

    /// The runs of these routines and of their closures.
    func summaries(ofRoutines routines: Set<Int32>) -> [SummaryID] {
        (0..<SummaryID(count)).filter { self[stateOf: $0].body.map { routines.contains($0.routine) } == true }
    }

    /// These have to run again, and all that depend on them have to be looked at.
    func invalidate(_ changed: [SummaryID]) {
        for summary in changed { self[stateOf: summary].mustRunAgain = true }
        var waiting: [SummaryID] = changed
        while let summary: SummaryID = waiting.popLast() {
            guard !self[stateOf: summary].isStale else { continue }
            appendDependents(of: summary, to: &waiting)
            (self[stateOf: summary].isStale, self[stateOf: summary].newestDependent) = (true, nil)
        }
    }

    private func addDependent(_ caller: SummaryID, of callee: SummaryID, link: Int32) {
        dependents.append(Edge(other: caller, link: link, next: self[stateOf: callee].newestDependent))
        self[stateOf: callee].newestDependent = Int32(dependents.count - 1)
    }
}
