import RaceLintFrameworks
import RaceLintIndex
import RaceLintProgram

/// Methods of actors whose signatures let a confined value in or out.
struct ActorExposure {
    let bench: Workbench
    let callers: Callers

    private var index: Index { bench.index }

    /// `summary` is the one for an unknown caller.
    func fact(for routine: Routine, _ summary: Summary) -> Fact? {
        guard routine.kind == .function, !routine.isInitializer, let actor: Nominal = routine.owner,
            actor.kind == .actor,
            routine.isolation == .actor(actor.number), !routine.declaration.modifiers.contains(.private),
            mayHave(.fromOutsideItsActor, routine), !actor.traits.contains(.customExecutor)
        else { return nil }
        return parameterFact(routine, summary) ?? resultFact(routine, summary)
    }

    private func mayHave(_ caller: CallTraits, _ routine: Routine) -> Bool {
        !callers.exist(for: routine) || callers[routine].contains(caller)
    }

    private func parameterFact(_ routine: Routine, _ summary: Summary) -> Fact? {
        guard mayHave(.givenForeignValue, routine) else { return nil }
        for (number, type) in routine.signature.parameters.enumerated()
        where !routine.declaration.parameters[number].modifiers.contains(.sending) {
            // Whether a thread-confined object is frozen shows only at a call.
            guard let held: Nominal = bench.heldTypes.confinedNominal(heldBy: type), let family: FamilyID = held.family,
                index.confinement(family) == .holder || (index.confinement(family) == .queue && held.role == .model)
            else { continue }
            let touch: Use? = summary.uses.first { use in
                use.hopAt == nil
                    && bench.trails.source(use.trail).map {
                        $0.body.routine == routine.number && $0.parameter == number + 1
                    } == true
            }
            let isUnseen: Bool = !callers.exist(for: routine) && callers.unfollowed[routine.name] == nil
            var fact: Fact = fact(
                routine, held, family, isTouchedWithoutCaller: isUnseen && touch != nil && held.role == .model)
            if let step: Step = touch?.path[0] {
                let member: String? = step.name.map(index.file(of: step.site).spelling)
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
        guard !routine.declaration.modifiers.contains(.sending), mayHave(.returnsLiveValue, routine)
        else { return nil }
        for part in bench.values.confinedParts(summary.result) {
            for atom in bench.values[part] {
                guard let origin: Origin = atom.origin, origin.isLive,
                    origin.owner != .unclaimed, !origin.isAssumed,
                    atom.isModel || index.confinement(origin.family) != .queue,
                    let held: Nominal = bench.heldTypes.confinedNominal(heldBy: routine.signature.result)
                else { continue }
                return fact(routine, held, origin.family, isTouchedWithoutCaller: false)
            }
        }
        return nil
    }

    private func fact(_ routine: Routine, _ held: Nominal, _ family: FamilyID, isTouchedWithoutCaller: Bool) -> Fact {
        Fact(
            kind: .exposedByActor(isTouchedWithoutCaller: isTouchedWithoutCaller), family: index.families[Int(family)],
            location: index.location(routine.site), declaration: routine.title, subject: Subject(held),
            use: routine.owner.map { .actor($0.spelling) }, via: routine.title)
    }
}

extension Subject {
    init(_ confined: Nominal) {
        self.init(
            isContext: confined.role == .context,
            typeName: confined.role == .model && !confined.isBaseModel ? confined.spelling : nil)
    }
}
