import RaceLintIndex
import RaceLintProgram
import RaceLintThreads

/// An index and its settled solver, from which the facts and verdicts are drawn. It is given to one thread at a time,
/// which is why it is `Sendable`.
final class SolvedProgram: @unchecked Sendable {
    private let index: Index
    private let solver: Solver
    private let unchecked: UncheckedSendable
    private let hidden: [Property]
    private let isExplained: Bool
    private let unused: UnusedCode?
    /// The tests that can race, by their shard.
    private let tests: [ObjectIdentifier: [Routine]]

    /// Nil if there is nothing to find, or if it is cancelled.
    init?(_ index: Index, shardCount: Int?, jobs: Int, explained: Set<String>, until cancellation: Cancellation? = nil)
    {
        guard index.hasConfinedTypes else { return nil }
        let unchecked = UncheckedSendable(index: index)
        let hidden: [Property] = unchecked.hiddenProperties()
        let solver = Solver(
            index: index, hiddenProperties: Set(hidden.map(\.site)), shardCount: shardCount, jobs: jobs)
        if !explained.isEmpty {
            let routines: [Routine] = index.routines.filter { explained.contains($0.file.path) }
            let byAnchor: [Int32: Routine] = routines.reduce(into: [:]) { $0[$1.site.anchor] = $1 }
            for shard in solver.shards { shard.bench.explained = byAnchor }
        }
        solver.solve(until: cancellation)
        guard cancellation?.isRequested != true else { return nil }
        (self.index, self.solver, self.unchecked, self.hidden) = (index, solver, unchecked, hidden)
        isExplained = !explained.isEmpty
        unused = UnusedCode(index: index, calls: FollowedCalls(in: solver.shards, index: index))
        let suspects: Set<Int32> = SuspectTests.among(
            solver.shards.flatMap(\.tests).filter { !$0.file.isInNoTarget }, in: solver.shards, heap: solver.merger)
        tests = solver.shards.reduce(into: [:]) {
            $0[ObjectIdentifier($1)] = $1.tests.filter { suspects.contains($0.number) }
        }
    }

    deinit { Disposal.discard(solver, unused) }

    /// It only grows.
    var summaryCount: Int { solver.shards.reduce(0) { $0 + $1.graph.count } }

    /// Which code is unused, and which tests can race, is not worked out again.
    func replaceBodies(_ replacements: [BodyReplacement]) {
        solver.solveAgain(changing: replacements.flatMap { $0.apply(to: index) })
    }

    /// Without verdicts it has only the facts.
    func result(withVerdicts: Bool = true) -> AnalysisResult {
        let callers: Callers = callers(sparingUnusedCode: withVerdicts)
        let conclusions: [ShardConclusion] = solver.inEachShard { [tests] in
            ShardConclusion(
                of: $0, callers: callers, tests: tests[ObjectIdentifier($0)] ?? [], surveysPaths: withVerdicts)
        }
        let sightings: [Sighting] = conclusions.flatMap(\.sightings).map(markingUnusedCode)
        var facts: [Fact] = FactBuilder.facts(from: sightings)
        let crossed: Set<String?> = Set(facts.map(\.via))
        facts += conclusions.flatMap(\.exposures).filter { !crossed.contains($0.via) }
        facts += unchecked.facts(hidden: hidden, callers: callers, origins: solver.merger.origins)
        facts.sort { $0.location == $1.location ? "\($0.kind)" < "\($1.kind)" : $0.location < $1.location }
        guard withVerdicts else { return AnalysisResult(facts: facts) }

        var result = AnalysisResult(
            facts: facts, uses: verdicts(from: conclusions, sightings), unknownCallees: unknownCallees(callers))
        result.contexts = KeptContext.all(
            in: index, stored: solver.merger.contexts, given: conclusions.map(\.givenContexts))
        let testRemarks: [RemarkSurvey] = isExplained ? solver.inEachShard { RemarkSurvey.ofTests(in: $0) } : []
        result.remarks = RemarkSurvey.remarks(of: conclusions.map(\.paths.remarks) + testRemarks)
        return result
    }

    private func callers(sparingUnusedCode: Bool) -> Callers {
        var callers = Callers(routineCount: index.routines.count)
        for shard in solver.shards {
            callers.note(shard.observations)
            callers.note(shard.bench.values.lostClosures.map { .skipped($0, $1) })
        }
        callers.note(solver.merger.lostClosures.map { .skipped($0, $1) })
        guard sparingUnusedCode, let unused else { return callers }
        let starts: [Routine] = solver.shards.flatMap { ShardConclusion.assumingStarts(of: $0, callers: callers) }
        callers.unused = Set(starts.filter(unused.contains).map(\.number))
        return callers
    }

    private func markingUnusedCode(_ sighting: Sighting) -> Sighting {
        guard let unused, !sighting.isFromTest else { return sighting }
        // The way can start in a wrapper that is used, and lead into a closure of a function that is not.
        let needed: [Routine] = [sighting.outermostRoutine, sighting.blame.body.routine].map { index.routines[Int($0)] }
        var marked: Sighting = sighting
        marked.fact.unusedFunction = needed.first(where: unused.contains).map { index.location($0.site) }
        return marked
    }

    private func verdicts(from conclusions: [ShardConclusion], _ sightings: [Sighting]) -> [UseVerdict] {
        let races: [Sighting] = sightings.filter { $0.isMisplaced && $0.reason != .carried && !$0.isFromTest }
        return VerdictBuilder(
            index: index, reports: conclusions.map(\.paths),
            racy: Set(races.flatMap(\.touches)), racyRoutines: Set(races.flatMap(\.way).map(\.routine)),
            unsettled: solver.unsettled.compactMap {
                if case .property(let number) = $0 { index.properties[Int(number)].site } else { nil }
            }
        ).verdicts()
    }

    private func unknownCallees(_ callers: Callers) -> [UnknownCallee] {
        Dictionary(grouping: callers.unknownCallees, by: \.value).compactMap { name, calls in
            calls.map(\.key).min().map {
                UnknownCallee(name: index.file(of: $0).spelling(name), count: calls.count, example: index.location($0))
            }
        }.sorted { ($1.count, $0.name) < ($0.count, $1.name) }
    }
}
