import RaceLintFrameworks
import RaceLintIndex
import RaceLintProgram

/// Blames a shard's violations, and writes their traces.
struct SightingWriter {
    let bench: Workbench

    private var index: Index { bench.index }

    /// Nil if a test has led to it but the blame is not the test's.
    func sighting(of violation: Violation, isFromTest: Bool) -> Sighting? {
        let use: Use = violation.use
        let trail: [Step] = bench.trails.steps(use.trail)
        let blame = Blame(violation, trail: trail, judge: bench.judge)
        guard !isFromTest || index.routines[Int(blame.body.routine)].scope.isTestSupport else { return nil }
        let place: DomainDescription? = index.describe(use.place)
        let doubt: Int = (use.origin.owner == .unknown ? 2 : 0) + (use.atom.isModel ? 1 : 0)
        let rest: ContentHash = (use.path + trail).reduce(AtomHasher(values: bench.values).hash(of: use.atom)) {
            $0.adding(index.hash(of: $1.site))
        }
        var fact: Fact = fact(of: violation, blame)
        fact.isOwnerAssumed = use.origin.isAssumed
        return Sighting(
            blame: blame, fact: fact, reason: use.reason, crossing: use.origin.crossing?.kind,
            isBlamedOnSending: use.blamedCrossing?.kind == .sent, isMisplaced: violation.kind == nil,
            isFromTest: isFromTest,
            touches: [use.path[0].site] + use.alsoAt.sorted(), uses: racyUses(of: use, reportedAs: fact, blame),
            way: use.path[..<(use.hopAt ?? use.path.count)].map {
                ($0.body.routine, step($0, domain: $0.role == .touch ? place : nil))
            },
            otherWays: use.otherWays.map { ($0.body.routine, step($0, domain: nil)) },
            hop: use.hopAt.map { (use.path[$0].body.routine, step(use.path[$0], domain: place)) },
            tracedRoutines: use.path[...(use.hopAt ?? use.path.count - 1)].map(\.body.routine),
            outermostRoutine: use.path[use.path.count - 1].body.routine,
            rank: (
                use.reason == .carried ? 1 : 0, blame.site, doubt, 64 * use.path.count + use.origin.blameRank,
                use.path[0].site, rest
            ))
    }

    private func racyUses(of use: Use, reportedAs fact: Fact, _ blame: Blame) -> [RacyUse<Fact>] {
        let touch: Step = use.path[0]
        let place: Location = index.location(touch.site)
        let declaration: String = index.routines[Int(touch.body.routine)].title
        let steps: [Location] = [fact.location] + fact.trace.map(\.location)
        let hops: [TraceStep] = fact.trace.filter { $0.role == .hop }
        // A comment on the first touch's line is about that touch, unless the hop is there too.
        let shared: [Location] =
            steps.filter { $0.path != place.path || $0.position.line != place.position.line }
            + hops.map(\.location)
        var source: TraceStep? = fact.trace.last { $0.role == .origin && $0.domain != nil }
        source?.isAside = true
        let way: [TraceStep] = (source.map { [$0] } ?? []) + hops
        let others: [RacyUse<Fact>] = use.alsoAt.sorted().filter { $0 != touch.site }.map { site in
            // It has the first one's owner, but may be of another object.
            let location: Location = index.location(site)
            var other: Fact = fact
            other.subject = Subject(isContext: fact.subject.isContext)
            other.trace = way + [TraceStep(role: .touch, location: location, domain: fact.use)]
            if blame.site == touch.site { other.location = location }
            return RacyUse(location: location, declaration: declaration, steps: shared, alone: other)
        }
        return [RacyUse(location: place, declaration: declaration, steps: steps, alone: fact)] + others
    }

    private func subject(of use: Use, model: Nominal?) -> Subject {
        let isNamed: Bool = model.map { !$0.isBaseModel && $0.role != .context } ?? false
        let touch: Step = use.path[0]
        var subject = Subject(
            isContext: !use.atom.isModel, typeName: isNamed ? model?.spelling : nil,
            member: touch.role == .touch ? spelling(of: touch) : nil)
        if let nominal: Nominal = bench.types.nominal(use.type), nominal.role == .liveCollection {
            subject.collection = nominal.spelling
        } else if use.atom.isModel, let name: Name = touch.name {
            subject.ownsMember = (model?.ancestors ?? []).contains {
                $0.properties[name] != nil || $0.entityMembers[name] != nil || $0.methods[name] != nil
            }
        }
        return subject
    }

    private func fact(of violation: Violation, _ blame: Blame) -> Fact {
        let use: Use = violation.use
        let routine: Routine = index.routines[Int(blame.body.routine)]
        let owner: DomainDescription? = index.describe(use.origin.owner)
        let place: DomainDescription? = index.describe(use.place)

        var trace: [TraceStep] = bench.trails.steps(use.trail).map {
            step($0, domain: $0.role == .origin || $0.role == .insertion ? owner : nil)
        }
        if !trace.contains(where: { $0.role == .origin }), case .made(let site, _) = use.origin.identity {
            trace.insert(TraceStep(role: .origin, location: index.location(site), domain: owner), at: 0)
        }
        if let conflict: Step = violation.conflict {
            trace.append(
                TraceStep(role: .conflict, location: index.location(conflict.site), name: spelling(of: conflict)))
        }
        // The path does not say at which of its calls a blocking block begins.
        let isInBlock: Bool = use.place.innermost != use.place.domain
        trace += use.path[...(use.hopAt ?? use.path.count - 1)].reversed().map {
            guard isInBlock, $0.role == .call || $0.role == .hop else { return step($0, domain: place) }
            return step($0, domain: $0.role == .hop ? index.describe(use.place.domain) : nil)
        }

        let model: Nominal? =
            blame.kind == .modelActorOnMain
            ? bench.types.nominal(use.type) : use.atom.isModel ? bench.types.confinedNominal(in: use.type) : nil
        return Fact(
            kind: blame.kind, family: index.families[Int(use.origin.family)], location: index.location(blame.site),
            declaration: routine.title,
            subject: subject(of: use, model: model),
            owner: owner, use: place,
            via: blame.kind == .touchedInNonisolatedAsync ? routine.title : use.origin.crossing.map(index.callee),
            trace: trace, isInTestSupport: routine.scope.isTestSupport)
    }

    private func step(_ step: Step, domain: DomainDescription?) -> TraceStep {
        var result = TraceStep(
            role: step.role, location: index.location(step.site), name: spelling(of: step), domain: domain)
        if step.body.routine >= 0 { result.function = index.location(index.routines[Int(step.body.routine)].site) }
        return result
    }

    private func spelling(of step: Step) -> String? {
        let name: String? = index.spelling(step.name, at: step.site)
        return name == "_" ? nil : name
    }
}
