import RaceLintIndex

/// A shard's summaries: one for each body, set of inputs and place. It runs a body when its summary is missing or out
/// of date, and holds the calls that are under way.
final class SummaryStore {
    private static let mostDetailedSummaries: Int = 24
    /// Past it, each round would make other summaries for the same calls. A lower limit loses findings.
    private static let mostSummariesOfAnyRound: Int = 100

    let bench: Workbench
    let heap: HeapView
    let graph: SummaryGraph
    var closureVariants: ClosureVariants = ClosureVariants()
    /// Tests run last. No production chain reaches their summaries, so their effects count for nothing.
    var isRunningTests: Bool = false

    private var keys: Interner<SummaryKey> = Interner()
    /// The latest summary for each of the keys.
    private var summaries: [SummaryID] = []
    /// These four are by the number of the routine.
    private var roots: [SummaryID?]
    private var summaryCounts: [Int32]
    private var activeCounts: [Int32]
    private var staysBusy: [Bool]
    /// The functions that are under way, outermost first.
    private var activeCalls: [SummaryID] = []
    private var closureCounts: [BodyID: Int] = [:]
    private var runningClosures: [BodyID: Int] = [:]
    private var depth: Int = 0
    /// That of the summary which is being made.
    private var resumptions: Int8 = 0
    /// Those that have relied on a recursive call which has then turned out differently.
    private var outdated: [SummaryID] = []

    init(bench: Workbench, heap: HeapView) {
        (self.bench, self.heap) = (bench, heap)
        let count: Int = bench.index.routines.count
        graph = SummaryGraph(expecting: 4 * count)
        roots = Array(repeating: nil, count: count)
        summaryCounts = Array(repeating: 0, count: count)
        activeCounts = summaryCounts
        staysBusy = Array(repeating: false, count: count)
    }

    var isAtDeepestCall: Bool { depth >= Bound.callDepth.limit }

    func mayPostpone(at bound: Bound) -> Bool { bound != .summaries && resumptions < Bound.resumptions }

    func makeSummaryOfPart() -> Summary { graph.add(for: nil, resumptions: resumptions) }

    /// How many it has been given in this round.
    func summaryCount(of routine: Routine) -> Int { Int(summaryCounts[Int(routine.number)]) }

    /// It has been given many summaries in this round, or very many in any.
    func isBusy(_ routine: Routine) -> Bool {
        summaryCount(of: routine) > Self.mostDetailedSummaries || staysBusy[Int(routine.number)]
    }

    func activeCalls(of routine: Routine) -> [SummaryKey] {
        guard activeCounts[Int(routine.number)] > 0 else { return [] }
        return activeCalls.filter { graph[stateOf: $0].body?.routine == routine.number }.compactMap { graph[$0].key }
    }

    func isRoot(_ summary: Summary, of routine: Routine) -> Bool { roots[Int(routine.number)] == summary.number }

    /// The bound that one more call on this chain would pass.
    func bound(onRunning routine: Routine, isWrapper: Bool) -> Bound? {
        bound(activeCount: Int(activeCounts[Int(routine.number)]), isWrapper: isWrapper)
    }

    func bound(onRunning closure: ClosureValue) -> Bound? {
        let isWrapper: Bool = closure.captures.dropFirst().contains { bench.values[$0].contains(where: \.isCallable) }
        if closureCounts[closure.body] ?? 0 >= Bound.summariesOfClosure { return .summaries }
        return bound(activeCount: (runningClosures[closure.body] ?? 0) + (isWrapper ? 1 : 0), isWrapper: isWrapper)
    }

    /// Its summary for a caller of whom nothing is known.
    func rootSummary(of routine: Routine) -> Summary { graph[root(ofRoutine: routine.number)] }

    func root(ofRoutine number: Int32) -> SummaryID {
        if let known = roots[Int(number)], !graph[stateOf: known].isStale { return relying(on: known) }
        let routine: Routine = bench.index.routines[Int(number)]
        let root: SummaryID = summary(
            for: SummaryKey(
                routine, inputs: ChainStart.inputs(of: routine, bench: bench), place: ChainStart.place(of: routine)))
        roots[Int(number)] = root
        return root
    }

    func summary(of routine: Routine, inputs: [Value], at place: Place) -> Summary {
        graph[summary(for: SummaryKey(routine, inputs: inputs, place: place))]
    }

    func summary(of closure: ClosureValue, arguments: [Value], at place: Place) -> Summary {
        graph[summary(for: key(of: closure, arguments: arguments, at: place))]
    }

    func key(of closure: ClosureValue, arguments: [Value], at place: Place) -> SummaryKey {
        let inputs: [Value] = arguments.withoutTrails.prepending(bench.values.value(.closure(closure)))
        return SummaryKey(body: closure.body, inputs: inputs, place: place)
    }

    /// Runs the calls that it has postponed, now that no call is under way, and returns their summaries.
    func resumeCalls(of caller: SummaryID) -> [SummaryID] {
        defer {
            (graph[caller].effects.postponed, graph[stateOf: caller].hasPostponedCalls, resumptions) = ([], false, 0)
        }
        resumptions = graph[stateOf: caller].resumptions + 1
        return graph[caller].effects.postponed.map { key, bound in
            let callee: SummaryID = summary(for: key)
            graph.noteCall(
                from: caller, to: callee, link: Link(blindSpot: bench.index.blindSpot(.bound(bound), at: key.body)))
            return callee
        }
    }

    func knownSummary(of routine: Routine, inputs: [Value], at place: Place) -> Summary? {
        let key = SummaryKey(routine, inputs: inputs, place: place)
        return keys.contains(key) ? graph[summary(for: key)] : nil
    }

    /// Marks what has to be looked at again with the next round's heap. Returns whether there is any.
    func advance(to next: Heap) -> Bool {
        let changed: [SummaryID] = outdated + heap.advance(to: next)
        graph.invalidate(changed)
        summaryCounts = Array(repeating: 0, count: summaryCounts.count)
        (outdated, closureCounts) = ([], [:])
        return !changed.isEmpty
    }

    private func bound(activeCount: Int, isWrapper: Bool) -> Bound? {
        if isAtDeepestCall { return .callDepth }
        return activeCount < (isWrapper ? Bound.recursionOfWrapper : Bound.recursion.limit) ? nil : .recursion
    }

    private func relying(on summary: SummaryID) -> SummaryID {
        if graph[stateOf: summary].isRunning { graph[stateOf: summary].wasAssumed = true }
        return summary
    }

    private func summary(for key: SummaryKey) -> SummaryID {
        let position: Int = Int(keys.number(of: key))
        let previous: SummaryID? = position < summaries.count ? summaries[position] : nil
        if let previous, !graph[stateOf: previous].isStale || revalidate(previous) { return relying(on: previous) }
        let outer: Int8 = resumptions
        defer { resumptions = outer }
        resumptions = previous.map { graph[stateOf: $0].resumptions } ?? outer
        let summary: Summary = graph.add(for: key, resumptions: resumptions)
        if let previous {
            (summary.result, summary.isInert) = (graph[previous].result, graph[previous].isInert)
            graph.replace(previous, with: summary.number)
            summaries[position] = summary.number
        } else {
            summaries.append(summary.number)
        }
        let assumed: (result: Value, isInert: Bool) = (summary.result, summary.isInert)
        if key.body.closure < 0 {
            let routine = Int(key.body.routine)
            summaryCounts[routine] += 1
            if summaryCounts[routine] > Self.mostSummariesOfAnyRound { staysBusy[routine] = true }
        } else {
            closureCounts[key.body, default: 0] += 1
        }
        whileRunning(summary.number) { Evaluator.run(key, into: summary, callees: self) }
        graph.finish(summary)
        let isNews: Bool =
            summary.isInert != assumed.isInert
            || (bench.values.has(.confined, summary.result) && summary.result.atoms != assumed.result.atoms)
        if graph[stateOf: summary.number].wasAssumed && isNews {
            outdated.append(summary.number)
            graph.appendDependents(of: summary.number, to: &outdated)
        }
        return summary.number
    }

    private func whileRunning<Result>(_ summary: SummaryID, _ work: () -> Result) -> Result {
        depth += 1
        defer { depth -= 1 }
        guard let body: BodyID = graph[stateOf: summary].body else { return work() }
        guard body.closure < 0 else {
            runningClosures[body, default: 0] += 1
            defer { runningClosures[body, default: 0] -= 1 }
            return work()
        }
        activeCalls.append(summary)
        activeCounts[Int(body.routine)] += 1
        defer {
            activeCalls.removeLast()
            activeCounts[Int(body.routine)] -= 1
        }
        return work()
    }

    /// Brings a stale summary's callees up to date, in the order of the calls. True if it still holds: a change to a
    /// property seldom changes what its reader does, and then the reader's callers need not run again.
    private func revalidate(_ summary: SummaryID) -> Bool {
        guard !graph[stateOf: summary].mustRunAgain, !isAtDeepestCall else { return false }
        (graph[stateOf: summary].isStale, graph[stateOf: summary].isRunning) = (false, true)
        let holds: Bool = whileRunning(summary) {
            graph.renewCallees(of: summary) { known in
                guard let current: SummaryID = refreshed(graph.latest(known)),
                    current == known
                        || (!graph[stateOf: current].isRunning && graph[current].hasSameOutcome(as: graph[known]))
                else { return nil }
                return current
            }
        }
        (graph[stateOf: summary].isStale, graph[stateOf: summary].mustRunAgain) = (!holds, !holds)
        graph[stateOf: summary].isRunning = false
        return holds
    }

    private func refreshed(_ stale: SummaryID) -> SummaryID? {
        guard graph[stateOf: stale].isStale else { return stale }
        guard let body: BodyID = graph[stateOf: stale].body else { return revalidate(stale) ? stale : nil }
        let activeCount: Int = body.closure < 0 ? Int(activeCounts[Int(body.routine)]) : runningClosures[body] ?? 0
        guard bound(activeCount: activeCount, isWrapper: true) == nil else { return nil }
        return revalidate(stale) ? stale : graph[stale].key.map(summary(for:))
    }
}
