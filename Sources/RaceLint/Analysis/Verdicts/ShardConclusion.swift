import RaceLintIndex
import RaceLintProgram

/// What one shard has found once the heap is settled, in terms that do not need its tables.
struct ShardConclusion: Sendable {
    private(set) var sightings: [Sighting] = []
    let exposures: [Fact]
    private(set) var paths: PathReport = PathReport()
    let givenContexts: KeptContext.Given

    /// `tests` has the numbers of the test routines that are to be run.
    init(of shard: Shard, callers: Callers, tests: Set<Int32>, surveysPaths: Bool) {
        let bench: Workbench = shard.bench
        let roots: [(routine: Routine, summary: Summary)] = shard.production.map {
            ($0, shard.summaries.rootSummary(of: $0))
        }
        let closures: [PathSurvey.Start] = Self.runOtherClosures(of: shard, callers: callers)
        shard.summaries.isRunningTests = true

        var collector = ViolationCollector(of: shard, callers: callers)
        let writer = SightingWriter(bench: bench)
        let starts: [(routine: Routine?, summary: Summary)] =
            roots.map { ($0, $1) } + closures.map { (nil, $0.summary) }
            + shard.tests.filter { tests.contains($0.number) }.map { ($0, shard.summaries.rootSummary(of: $0)) }
        for (routine, summary) in starts {
            sightings += collector.violations(from: summary, of: routine).compactMap {
                writer.sighting(of: $0, isFromTest: routine?.scope.isTestSupport == true)
            }
        }
        givenContexts = KeptContext.given(in: shard)
        exposures = roots.compactMap(ActorExposure(bench: bench, callers: callers).fact)
        guard surveysPaths else { return }

        var real: [PathSurvey.Start] = closures.filter { $0.caller.reason != .uncalledClosure }
        var assumed: [PathSurvey.Start] = closures.filter { $0.caller.reason == .uncalledClosure }
        for (routine, summary) in roots {
            let body = BodyID(routine: routine.number)
            let bound: Bound? = callers.skipped[body]
            let start = PathSurvey.Start(
                summary: summary, caller: bench.index.blindSpot(bound.map { .bound($0) } ?? .unknownCaller, at: body))
            if bound != nil || callers.mayBeCalledUnseen(routine, in: bench.index) {
                real.append(start)
            } else {
                assumed.append(start)
            }
        }
        paths = PathSurvey.report(real: real, assumed: assumed, in: shard)
    }

    /// The functions whose unknown caller would leave uses unproved.
    static func assumingStarts(of shard: Shard, callers: Callers) -> [Routine] {
        shard.production.filter { routine in
            let root: Summary = shard.summaries.rootSummary(of: routine)
            guard !root.isInert, let key: SummaryKey = root.key,
                callers.mayBeCalledUnseen(routine, in: shard.bench.index)
            else { return false }
            return key.place.domain != .main || key.inputs.contains { shard.bench.values.has(.confined, $0) }
        }
    }

    /// A closure that nothing has called, or that a bound has dropped, may run anywhere.
    private static func runOtherClosures(of shard: Shard, callers: Callers) -> [PathSurvey.Start] {
        var starts: [PathSurvey.Start] = []
        var hasRun: Set<BodyID> = []
        var reach = Reach(in: shard.graph)
        var fresh: [SummaryID] = reach.extend(from: shard.reached)
        var seen: Set<AtomSet> = []
        while !fresh.isEmpty {
            var made: [AtomSet] = []
            for number in fresh {
                if let body: BodyID = shard.graph[stateOf: number].body, body.closure >= 0 { hasRun.insert(body) }
                let summary: Summary = shard.graph[number]
                hasRun.formUnion(summary.effects.inlined)
                for closure in summary.effects.closures where seen.insert(closure).inserted { made.append(closure) }
            }
            let count: Int = starts.count
            // Those that these runs make in turn are bounded by the nesting of the source.
            for closure in made.compactMap({ shard.bench.values[$0].first?.closure }) {
                let bound: Bound? = count == 0 ? callers.skipped[closure.body] : nil
                guard bound != nil || !hasRun.contains(closure.body) else { continue }
                let spot: BlindSpot = shard.bench.index.blindSpot(
                    bound.map { .bound($0) } ?? .uncalledClosure, at: closure.body)
                var unseen: ClosureValue = closure
                if unseen.isolation == .nonisolated { unseen.isolation = .unknown }
                let place = Place(domain: .unknown, stretch: closure.stretch)
                starts.append(
                    PathSurvey.Start(
                        summary: shard.summaries.summary(of: unseen, arguments: [], at: place), caller: spot,
                        place: spot))
            }
            fresh = reach.extend(from: starts[count...].map(\.summary.number))
        }
        return starts
    }
}
