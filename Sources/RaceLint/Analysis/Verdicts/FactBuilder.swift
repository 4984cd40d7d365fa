import RaceLintFrameworks
import RaceLintProgram

/// Makes one fact of all violations with one cause.
struct FactBuilder {
    private static let mostOtherTouches: Int = 16

    private struct Blamed {
        let violation: Violation
        let blame: Blame

        /// The one that is reported comes first.
        var rank: (Int, Site, Int, Int, Site) {
            let use: Use = violation.use
            let isWeak: Bool = use.reason == .carried
            let doubt: Int = (use.origin.owner == .unknown ? 2 : 0) + (use.atom.isModel ? 1 : 0)
            return (isWeak ? 1 : 0, blame.site, doubt, use.path.count, use.path[0].site)
        }
    }

    let interpreter: Interpreter

    private var index: Index { interpreter.index }

    func facts(from violations: [(violation: Violation, isFromTest: Bool)]) -> [Fact] {
        var groups: [Blame.Cause: [Blamed]] = [:]
        let explained: Set<Site> = Set(
            violations.lazy.filter {
                !$0.isFromTest && $0.violation.use.blamedCrossing?.kind == .sent
                    && $0.violation.use.reason == .wrongDomain
            }
            .map(\.violation.use.path[0].site))
        for (violation, isFromTest) in violations {
            let blame: Blame = Blame(
                violation, trail: interpreter.trails.steps(violation.use.trail), judge: interpreter.judge)
            guard !isFromTest || index.routines[Int(blame.body.routine)].scope.isTestSupport else { continue }
            // The actor's method also finds by itself, in a property, what a caller is known to send.
            if violation.kind == nil, violation.use.origin.crossing == nil,
                explained.contains(violation.use.path[0].site)
            {
                continue
            }
            groups[blame.cause, default: []].append(Blamed(violation: violation, blame: blame))
        }
        let sorted: [[Blamed]] = groups.values.map { $0.sorted { $0.rank < $1.rank } }
        let blames: [Blame] = sorted.map { $0[0].blame }
        let unisolatedWrites: Set<Int32> = Set(blames.filter { $0.kind == .asyncWriteWithoutActor }.map(\.body.routine))
        let mixedSites: Set<Site> = Set(blames.filter { $0.kind == .mixedContexts }.map(\.site))
        return sorted.filter { group in
            let blame: Blame = group[0].blame
            if blame.kind == .changesThread && unisolatedWrites.contains(blame.body.routine) { return false }
            return blame.kind == .mixedContexts || !mixedSites.contains(blame.site)
        }.map(fact)
    }

    private func fact(from group: [Blamed]) -> Fact {
        let (violation, blame): (Violation, Blame) = (group[0].violation, group[0].blame)
        let use: Use = violation.use
        let routine: Routine = index.routines[Int(blame.body.routine)]
        let owner: DomainDescription? = describe(use.origin.owner)
        let place: DomainDescription? = describe(use.place.innermost)

        var trace: [TraceStep] = interpreter.trails.steps(use.trail).map {
            step($0, domain: $0.role == .origin ? owner : nil)
        }
        if !trace.contains(where: { $0.role == .origin }), case .made(let site, _) = use.origin.identity {
            trace.insert(TraceStep(role: .origin, location: index.location(site), domain: owner), at: 0)
        }
        if let conflict: Step = violation.conflict {
            trace.append(
                TraceStep(role: .conflict, location: index.location(conflict.site), name: spelling(of: conflict)))
        }
        trace += use.path[...(use.hopAt ?? use.path.count - 1)].reversed().map {
            step($0, domain: $0.role == .call ? nil : place)
        }
        trace += otherTouches(in: group)

        let model: Nominal? =
            blame.kind == .modelActorOnMain
            ? index.types.nominal(use.type) : use.atom.isModel ? index.types.confinedNominal(in: use.type) : nil
        let isNamed: Bool = model.map { !index.isBaseModel($0) && $0.role != .context } ?? false
        return Fact(
            kind: blame.kind, family: index.families[Int(use.origin.family)], location: index.location(blame.site),
            declaration: routine.title,
            subject: Subject(
                isContext: !use.atom.isModel, typeName: isNamed ? model?.spelling : nil,
                member: use.path[0].role == .touch ? spelling(of: use.path[0]) : nil),
            owner: owner, use: place,
            via: blame.kind == .touchedInNonisolatedAsync ? routine.title : use.origin.crossing?.callee,
            trace: trace, isInTestSupport: routine.scope.isTestSupport)
    }

    /// One step in each further function on the way to a touch.
    private func otherTouches(in group: [Blamed]) -> [TraceStep] {
        let first: Use = group[0].violation.use
        var seen: Set<Int32> = Set(first.path[...(first.hopAt ?? first.path.count - 1)].map(\.body.routine))
        var steps: [TraceStep] = []
        for use in group.dropFirst().map(\.violation.use).sorted(by: {
            ($0.path.count, $0.path[0].site) < ($1.path.count, $1.path[0].site)
        })
        where use.reason != .carried {
            for other in use.path[..<(use.hopAt ?? use.path.count)].reversed()
            where steps.count < Self.mostOtherTouches && seen.insert(other.body.routine).inserted {
                steps.append(step(other, domain: other.role == .touch ? describe(use.place.innermost) : nil))
            }
        }
        return steps
    }

    private func step(_ step: Step, domain: DomainDescription?) -> TraceStep {
        TraceStep(role: step.role, location: index.location(step.site), name: spelling(of: step), domain: domain)
    }

    private func spelling(of step: Step) -> String? {
        step.name.flatMap { $0 == .initializer ? "init" : index.files[Int(step.site.file)].file.unit.spellings[$0] }
    }

    private func describe(_ owner: Owner) -> DomainDescription? {
        switch owner {
        case .main: .main
        case .actor(let number): describe(Domain.actor(number, isOther: false))
        case .privateQueue: .contextQueue
        case .serialQueue: .serialQueue
        case .stretch(_, let domain): describe(domain)
        case .formerThread, .unclaimed, .unknown: nil
        }
    }

    private func describe(_ domain: Domain) -> DomainDescription? {
        switch domain {
        case .main: .main
        case .actor(let number, _): .actor(index.types.nominals[Int(number)].spelling)
        case .contextQueue: .contextQueue
        case .serialQueue: .serialQueue
        case .background, .unknownQueue: .background
        case .task: .task
        case .caller: .caller
        case .unknown: nil
        }
    }
}
