import RaceLintIndex
import RaceLintProgram
import RaceLintThreads

/// A fixed group of chain starts, run in the order of their keys. It has its own summaries, values and budgets, so it
/// needs no lock. `Solver` gives it to one thread at a time, which is why it is `Sendable`.
final class Shard: @unchecked Sendable {
    let bench: Workbench
    let summaries: SummaryStore
    let production: [Routine]
    let tests: [Routine]
    /// The part of `production` that is declared in actors.
    let actorMembers: [Routine]
    /// The numbers of the routines that it runs in each round.
    private var starts: [Int32] = []
    /// The summaries that the starts of the last run reach.
    private(set) var reached: [SummaryID] = []
    /// The same, for a walk that is to go on from there.
    private(set) var reach: Reach
    /// The summary of each start.
    private(set) var roots: [SummaryID] = []
    private var hasWork: Bool = true

    init(starts: [Routine], heap: Heap, bench: Workbench) {
        self.bench = bench
        summaries = SummaryStore(bench: bench, heap: HeapView(of: heap, bench: bench))
        reach = Reach(in: summaries.graph)
        (production, tests) = (starts.filter { !$0.isTestSupport }, starts.filter(\.isTestSupport))
        actorMembers = production.filter { $0.owner?.kind == .actor }
    }

    var graph: SummaryGraph { summaries.graph }

    var stores: [Store] { reached.filter { graph[stateOf: $0].hasStores }.flatMap { graph[$0].effects.stores } }

    var observations: some Sequence<Observation> { reached.lazy.flatMap { [graph] in graph[$0].effects.observations } }

    func chooseStarts(where isChosen: (Routine) -> Bool) {
        (starts, hasWork) = (production.filter(isChosen).map(\.number), true)
    }

    /// Their code has changed.
    func forget(routines: Set<Int32>) {
        graph.invalidate(graph.summaries(ofRoutines: routines))
        (summaries.isRunningTests, hasWork) = (false, true)
    }

    func run(until cancellation: Cancellation?) {
        guard hasWork else { return }
        (reach, reached) = (Reach(in: graph), [])
        roots = starts.compactMap {
            cancellation?.isRequested == true ? nil : summaries.root(ofRoutine: $0)
        }
        var fresh: [SummaryID] = reach.extend(from: roots)
        while !fresh.isEmpty {
            reached += fresh
            fresh = reach.extend(
                from: fresh.filter { graph[stateOf: $0].hasPostponedCalls }.flatMap(summaries.resumeCalls))
        }
        hasWork = false
    }

    /// Returns whether it has to run again.
    func advance(to heap: Heap) -> Bool {
        hasWork = summaries.advance(to: heap) || hasWork
        return hasWork
    }
}
