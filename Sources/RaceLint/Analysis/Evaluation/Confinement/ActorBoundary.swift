import RaceLintFrameworks
import RaceLintIndex
import RaceLintProgram

/// Values that pass an actor's boundary.
struct ActorBoundary: EvaluationStep {
    let frame: Frame

    /// The actor that a call's arguments go into. An initialiser runs on its caller, but its arguments cross too.
    func actorBoundary(of routine: Routine, on receiver: Value, entering place: Place?) -> Place? {
        if let place, frame.invocations.isolation(of: routine, on: receiver).isActor { return place }
        guard routine.isInitializer, let actor: Nominal = routine.owner, actor.kind == .actor,
            !(frame.routine.isInitializer && frame.routine.owner === actor),
            actor.storedProperties.contains(where: mayHoldConfinedValue)
        else { return nil }
        return frame.place.hopping(to: .actor(actor.number, isOther: false))
    }

    func send(_ inputs: [Value], to routine: Routine, at boundary: Place, _ call: CallSite) -> [Value] {
        let crossing: Crossing = Crossing(
            kind: .sent, site: frame.site(call.position), caller: frame.routine.number, callee: .routine(routine.number)
        )
        return inputs.enumerated().map { number, input in
            guard values.has(.confined, input), number > 0 || !values.origins(input).isEmpty else { return input }
            let sent: Value = values.mapOrigins(input, intoClosures: false) { origin, isModel in
                guard isModel || index.confinement(origin.family) != .queue else { return }
                let relation: Relation = judge.relation(of: origin, to: boundary)
                let isOpen: Bool =
                    boundary.domain != .main && relation == .unknown && index.confinement(origin.family) == .holder
                let isFresh: Bool = boundary.domain != .main && origin.state == .detached
                if relation == .same, origin.crossing?.kind == .returned { origin.crossing = nil }
                if relation == .different || isOpen || isFresh { origin.crossing = crossing }
                if isOpen, origin.owner != .unclaimed, !origin.isAssumed || frame.place.domain == .main {
                    frame.note(.called(routine: routine.number, .givenForeignValue))
                }
            }
            // An instance of a class may keep its models to itself, and a task gives them only to those who await it.
            let isOpaque: Bool =
                types.nominal(input.type).map {
                    $0.family == nil && ($0.kind == .class || ($0.known != nil && $0.role == .plain))
                } ?? false
            for part in values.confinedParts(sent) where !isOpaque {
                guard
                    let (atom, reason): (Atom, Use.Reason) = judge.fault(
                        in: values[part], at: boundary, isWriting: false),
                    reason == .wrongDomain, atom.origin?.crossing == crossing
                else { continue }
                let carried: Value = Value(type: part.type, atoms: part.atoms, trail: input.trail)
                frame.touches.record(
                    frame.touches.use(
                        of: atom, in: carried, .carried, frame.step(.hop, call.position, call.name), at: boundary))
            }
            return sent
        }
    }

    /// Marks what an awaited actor hands back and the caller may not touch.
    func returned(
        _ value: Value, from place: Place, through callee: Crossing.Callee, at position: Position
    ) -> Value {
        let actor: Owner = domains.owner(of: place.domain)
        guard values.has(.confined, value), place.domain != frame.place.domain, actor != .unknown else { return value }
        if case .serialQueue = actor { return value }
        let crossing: Crossing = Crossing(
            kind: .returned, site: frame.site(position), caller: frame.routine.number, callee: callee)
        return values.mapOrigins(value, intoClosures: false) { origin, isModel in
            if origin.crossing?.kind == .sent { origin.crossing = nil }
            let confinement: Confinement = index.confinement(origin.family)
            if origin.owner == .unknown, confinement == .holder, origin.state == .live, isMade(origin, by: place) {
                origin.owner = actor
            }
            let isActors: Bool = origin.owner == actor || origin.owner == .stretch(place.stretch, place.domain)
            if isActors, isModel || confinement != .queue, judge.relation(of: origin, to: frame.place) == .different {
                origin.crossing = crossing
            }
        }
    }

    /// Keeping what an actor has returned is as bad as touching it: whoever reads the property will.
    func noteKeeping(_ value: Value, in property: Property, at position: Position) {
        for part in values.confinedParts(value) {
            guard
                let (atom, reason): (Atom, Use.Reason) = judge.fault(
                    in: values[part], at: frame.place, isWriting: false),
                reason == .wrongDomain, let origin: Origin = atom.origin, origin.crossing?.kind == .returned,
                (domains.domain(of: property.isolation).map(domains.owner(of:)) ?? .main) != origin.owner
            else { continue }
            let kept: Value = Value(type: part.type, atoms: part.atoms, trail: value.trail)
            frame.touches.record(
                frame.touches.use(
                    of: atom, in: kept, reason, frame.step(.flow, position, property.name), at: frame.place))
        }
    }

    func noteActorConstruction(of actor: Nominal, _ call: CallSite) {
        guard actor.kind == .actor, frame.routine.owner !== actor,
            let family: FamilyID = familyOfOwnContext(of: actor, call)
        else { return }
        frame.summary.isInert = false
        guard frame.place.domain == .main else { return }
        let origin: Origin = Origin(family: family, identity: .anyOfItsOwner, owner: .actor(actor.number))
        let step: Step = frame.step(.touch, call.position, call.name)
        let use: Use = frame.touches.use(
            of: .context(origin), in: Value(type: actor.type), .wrongDomain, step, at: frame.place)
        frame.summary.violations.append(Violation(use: use, kind: .modelActorOnMain))
    }

    private func familyOfOwnContext(of actor: Nominal, _ call: CallSite) -> FamilyID? {
        if actor.traits.contains(.modelActor) {
            return actor.ancestors.lazy.compactMap { $0.known?.family }.first.map(index.familyID)
        }
        let given: [Origin] = call.arguments.flatMap { values.origins($0.value) }
        guard actor.methods[.initializer]?.contains(where: \.isAsync) != true,
            given.allSatisfy({ $0.owner == .unclaimed })
        else { return nil }
        return actor.storedProperties.lazy.filter { $0.declaration.modifiers.contains(.constant) }
            .compactMap { self.types.nominal($0.declaredType) }
            .first { $0.role == .context && $0.family.map(self.index.confinement) == .holder }?.family
    }

    private func mayHoldConfinedValue(_ property: Property) -> Bool {
        let type: TypeID = frame.properties.type(of: property)
        let nominal: Nominal? = types.nominal(type)
        return heldTypes.confinedNominal(heldBy: type) != nil
            || (nominal?.role != .value && nominal?.isCollection != true)
    }

    private func isMade(_ origin: Origin, by place: Place) -> Bool {
        if case .kept = origin.identity { place.domain == .main } else { false }
    }
}
