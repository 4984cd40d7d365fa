import RaceLintIndex
import RaceLintProgram

/// What one shard has found once the heap is settled, in terms that do not need its tables.
struct ShardConclusion: Sendable {
    let sightings: [Sighting]
    let exposures: [Fact]
    private(set) var paths: PathReport = PathReport()
    private(set) var givenContexts: KeptContext.Given = [:]

    /// `tests` are the shard's own that are to be run.
    init(of shard: Shard, callers: Callers, tests: [Routine], surveysPaths: Bool) {
        var closures = OtherClosures(of: shard, callers: callers)
        shard.summaries.isRunningTests = true
        let testRoots: [SummaryID] = tests.map { shard.summaries.root(ofRoutine: $0.number) }

        let collector = ViolationCollector(of: shard, callers: callers)
        let writer = SightingWriter(bench: shard.bench)
        sightings =
            collector.violations(in: shard.reached + closures.reached, roots: shard.roots).compactMap {
                writer.sighting(of: $0, isFromTest: false)
            }
            + collector.violations(in: closures.reach.extend(from: testRoots), roots: testRoots).compactMap {
                writer.sighting(of: $0, isFromTest: true)
            }
        let exposure = ActorExposure(bench: shard.bench, callers: callers)
        exposures = shard.actorMembers.compactMap { exposure.fact(for: $0, shard.summaries.rootSummary(of: $0)) }
        guard surveysPaths else { return }
        givenContexts = KeptContext.given(in: shard)
        paths = Self.paths(in: shard, closures: closures.starts, callers: callers)
    }

    private static func paths(in shard: Shard, closures: [PathSurvey.Start], callers: Callers) -> PathReport {
        let index: Index = shard.bench.index
        var real: [PathSurvey.Start] = closures.filter { $0.caller.reason != .uncalledClosure }
        var assumed: [PathSurvey.Start] = closures.filter { $0.caller.reason == .uncalledClosure }
        assumed.reserveCapacity(assumed.count + shard.roots.count)
        for (routine, root) in zip(shard.production, shard.roots) {
            let body = BodyID(routine: routine.number)
            let bound: Bound? = callers.skipped[body]
            let start = PathSurvey.Start(
                summary: shard.graph[root],
                caller: index.blindSpot(bound.map { .bound($0) } ?? .unknownCaller, at: body))
            if bound != nil || callers.mayBeCalledUnseen(routine, in: index) {
                real.append(start)
            } else {
                assumed.append(start)
            }
        }
        return PathSurvey.report(real: real, assumed: assumed, in: shard)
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
}
