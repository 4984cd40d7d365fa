import RaceLintFrameworks
import RaceLintProgram

/// Methods of actors whose signatures let a confined value in or out.
struct ActorExposure {
    let interpreter: Interpreter

    private var index: Index { interpreter.index }

    /// `reported` are the callees of crossings that have a fact of their own.
    func facts(except reported: Set<String>) -> [Fact] {
        index.routines.compactMap { routine in
            guard routine.kind == .function, !routine.isInitializer, let actor: Nominal = routine.owner,
                actor.kind == .actor,
                routine.body != nil, !routine.scope.isTestSupport, index.isolation(of: routine) == .actor(actor.number),
                !routine.declaration.modifiers.contains(.private), !reported.contains(routine.title),
                !routine.hasCallers || routine.hasCallersOutsideItsActor, let summary: Summary = routine.rootSummary,
                !actor.traits.contains(.customExecutor)
            else { return nil }
            return parameterFact(routine, summary) ?? resultFact(routine, summary)
        }
    }

    private func parameterFact(_ routine: Routine, _ summary: Summary) -> Fact? {
        guard !routine.hasCallers || routine.isGivenForeignValue else { return nil }
        for (number, type) in index.signature(of: routine).parameters.enumerated()
        where !routine.declaration.parameters[number].modifiers.contains(.sending) {
            // Whether a thread-confined object is frozen shows only at a call.
            guard let held: Nominal = index.confinedNominal(heldBy: type), let family: FamilyID = held.family,
                index.confinement(family) == .holder || (index.confinement(family) == .queue && held.role == .model)
            else { continue }
            let touch: Use? = summary.uses.first { use in
                interpreter.trails.source(use.trail).map {
                    $0.body.routine == routine.number && $0.parameter == number + 1
                } ?? false
            }
            let isUnseen: Bool = !routine.hasCallers && interpreter.unfollowed[routine.name] == nil
            var fact: Fact = fact(
                routine, held, family, isTouchedWithoutCaller: isUnseen && touch != nil && held.role == .model)
            if let step: Step = touch?.path[0] {
                let member: String? = step.name.map(index.files[Int(step.site.file)].spelling)
                fact.subject.member = member
                fact.trace = [
                    TraceStep(role: .touch, location: index.location(step.site), name: member, domain: fact.use)
                ]
            }
            return fact
        }
        return nil
    }

    private func resultFact(_ routine: Routine, _ summary: Summary) -> Fact? {
        // An argument may choose a frozen result, and then the real callers know better.
        guard !routine.declaration.modifiers.contains(.sending), !routine.hasCallers || routine.returnsLiveValueOutside
        else { return nil }
        for part in interpreter.values.confinedParts(summary.result) {
            for atom in interpreter.values[part] {
                guard let origin: Origin = atom.origin, origin.isLive,
                    origin.owner != .unclaimed, !origin.isAssumed,
                    atom.isModel || index.confinement(origin.family) != .queue,
                    let held: Nominal = index.confinedNominal(heldBy: index.signature(of: routine).result)
                else { continue }
                return fact(routine, held, origin.family, isTouchedWithoutCaller: false)
            }
        }
        return nil
    }

    private func fact(_ routine: Routine, _ held: Nominal, _ family: FamilyID, isTouchedWithoutCaller: Bool) -> Fact {
        Fact(
            kind: .exposedByActor(isTouchedWithoutCaller: isTouchedWithoutCaller), family: index.families[Int(family)],
            location: index.location(routine.site), declaration: routine.title, subject: index.subject(held),
            use: routine.owner.map { .actor($0.spelling) }, via: routine.title)
    }
}

extension Index {
    func subject(_ confined: Nominal) -> Subject {
        Subject(
            isContext: confined.role == .context,
            typeName: confined.role == .model && !isBaseModel(confined) ? confined.spelling : nil)
    }
}
