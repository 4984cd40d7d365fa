import RaceLintIndex
import RaceLintProgram

/// Runs the closures that nothing has called, or that a bound has dropped. Those may run anywhere.
struct OtherClosures {
    private(set) var starts: [PathSurvey.Start] = []
    /// The summaries that only these lead to.
    private(set) var reached: [SummaryID] = []
    /// Those, and the shard's own.
    var reach: Reach

    private let shard: Shard
    private var hasRun: Set<BodyID> = []
    /// By the number of the closure's value.
    private var seen: [Bool] = []

    init(of shard: Shard, callers: Callers) {
        (self.shard, reach) = (shard, shard.reach)
        var fresh: [SummaryID] = run(closuresMade(in: shard.reached), skipped: callers.skipped)
        // Those that these runs make in turn are bounded by the nesting of the source.
        while !fresh.isEmpty {
            reached += fresh
            fresh = run(closuresMade(in: fresh), skipped: [:])
        }
    }

    private mutating func closuresMade(in summaries: [SummaryID]) -> [AtomSet] {
        let graph: SummaryGraph = shard.graph
        var made: [AtomSet] = []
        seen += repeatElement(false, count: shard.bench.values.setCount - seen.count)
        for number in summaries {
            if let body: BodyID = graph[stateOf: number].body, body.closure >= 0 { hasRun.insert(body) }
            guard graph[stateOf: number].hasClosures else { continue }
            for body in graph[number].effects.inlined { hasRun.insert(body) }
            for closure in graph[number].effects.closures where !seen[Int(closure.number)] {
                seen[Int(closure.number)] = true
                made.append(closure)
            }
        }
        return made
    }

    /// Returns the summaries that are reached for the first time.
    private mutating func run(_ made: [AtomSet], skipped: [BodyID: Bound]) -> [SummaryID] {
        let count: Int = starts.count
        for value in made {
            guard var closure: ClosureValue = shard.bench.values[value].first?.closure else { continue }
            let bound: Bound? = skipped[closure.body]
            guard bound != nil || !hasRun.contains(closure.body) else { continue }
            let spot: BlindSpot = shard.bench.index.blindSpot(
                bound.map { .bound($0) } ?? .uncalledClosure, at: closure.body)
            if closure.isolation == .nonisolated { closure.isolation = .unknown }
            let summary: Summary = shard.summaries.summary(
                of: closure, arguments: [], at: Place(domain: .unknown, stretch: closure.stretch))
            starts.append(PathSurvey.Start(summary: summary, caller: spot, place: spot))
        }
        return reach.extend(from: starts[count...].map(\.summary.number))
    }
}
