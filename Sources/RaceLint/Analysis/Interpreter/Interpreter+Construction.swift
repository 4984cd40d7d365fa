import RaceLintFrameworks
import RaceLintProgram

extension Interpreter {
    func construct(_ type: TypeID, _ given: CallSite, in frame: Frame) -> Value {
        let instance: Value = makeInstance(of: type, given, in: frame)
        guard isInProduction, values.has(.confined, instance) else { return instance }
        for property in types.nominal(type)?.storedProperties ?? [] {
            guard let field: Value = recordField(property, of: instance)?.value,
                values[field].contains(where: \.isModel)
            else { continue }
            let site: Site = frame.site(given.position)
            property.isOwnerKnownAt[site] =
                property.isOwnerKnownAt[site] == true || values.origins(field).contains { $0.owner != .unknown }
        }
        return instance
    }

    private func makeInstance(of type: TypeID, _ given: CallSite, in frame: Frame) -> Value {
        let call: CallSite = CallSite(
            name: .initializer, arguments: given.arguments, isAwaited: given.isAwaited, position: given.position)
        guard let nominal: Nominal = types.nominal(type) else { return callUnknown(given, in: frame) }
        let metatype: Value = Value(type: types.metatype(type))
        let entry: KnownEntry? = knownEntry(
            .initializer, of: nominal, labels: call.labels, isAwaited: call.isAwaited, in: frame)
        if let entry, entry.isTaught { return apply(entry, to: metatype, given, in: frame) }
        noteActorConstruction(of: nominal, given, in: frame)

        var candidates: [Routine] = methods(.initializer, of: nominal, isStatic: false, in: frame).filter {
            $0.body != nil
        }
        if entry != nil && !nominal.isDeclared && !call.labels.contains(where: { $0 != nil }) { candidates = [] }
        let fresh: Value = newInstance(of: type, nominal, at: call.position, in: frame)
        if let choice: Choice = choose(among: candidates, for: call, in: frame)
            ?? bridgedChoice(of: nominal, isStatic: false, call, in: frame)
        {
            let arguments: [Value] = arguments(for: choice, call, in: frame)
            let named: CallSite = CallSite(
                name: given.name, arguments: call.arguments, isAwaited: call.isAwaited, position: call.position)
            let made: Value? = run(choice.routine, on: fresh, arguments: arguments, named, in: frame).finalSelf
            let atoms: AtomSet =
                made.map { values.filter($0) { $0.origin?.isAssumed != true || nominal.family != nil }.atoms } ?? .empty
            var instance: Value = Value(type: type, atoms: atoms.isEmpty ? fresh.atoms : atoms)
            if values.has(.confined, instance) { instance.trail = firstTrail(of: arguments) }
            return instance
        }
        if let entry { return apply(entry, to: metatype, given, in: frame) }
        guard nominal.kind == .struct else {
            runUnfollowed(call, in: frame)
            return call.arguments.isEmpty || nominal.traits.contains(.confinesStoredProperties)
                ? fresh : Value(type: type)
        }
        return initializeMemberwise(fresh, nominal, call, in: frame)
    }

    /// `T.init(...)`, or `self.init(...)` in an initialiser.
    func callInitializer(of receiver: Value, _ call: CallSite, in frame: Frame) -> Value {
        if let type: TypeID = types.instance(ofMetatype: receiver.type) { return construct(type, call, in: frame) }
        guard let nominal: Nominal = frame.scope.nominal, frame.routine.isInitializer else {
            return callUnknown(call, in: frame)
        }
        return delegateInitializer(to: nominal, call, in: frame)
    }

    func delegateInitializer(to nominal: Nominal, _ call: CallSite, in frame: Frame) -> Value {
        let candidates: [Routine] = methods(.initializer, of: nominal, isStatic: false, in: frame).filter {
            $0.body != nil && $0 !== frame.routine
        }
        var made: Value?
        if let choice: Choice = choose(among: candidates, for: call, in: frame) {
            made =
                run(choice.routine, on: frame[0], arguments: arguments(for: choice, call, in: frame), call, in: frame)
                .finalSelf
        } else if let entry: KnownEntry = knownEntry(
            .initializer, of: nominal, labels: call.labels, isAwaited: call.isAwaited, in: frame)
        {
            made = apply(entry, to: Value(type: types.metatype(frame[0].type)), call, in: frame)
        } else if nominal.kind == .struct {
            made = initializeMemberwise(frame[0], nominal, call, in: frame)
        } else {
            runUnfollowed(call, in: frame)
        }
        if let made, !made.atoms.isEmpty {
            frame[0] = Value(
                type: frame[0].type, atoms: made.atoms, trail: firstTrail(of: [made] + call.arguments.map(\.value)))
        }
        return frame[0]
    }

    func enumCase(of nominal: Nominal, _ call: CallSite, in frame: Frame) -> Value {
        let declared: [TypeReference] =
            nominal.primary?.declaration?.cases.first { $0.name == call.name }?.payload ?? []
        let payload: [Value] = call.arguments.enumerated().map { number, argument in
            guard values.has(.callable, argument.value), let scope: Scope = nominal.primary, !declared.isEmpty else {
                return argument.value
            }
            let written: TypeReference = declared[
                argument.isTrailing ? declared.count - 1 : min(number, declared.count - 1)]
            let typed: Value = coerce(
                argument.value, to: index.resolve(written, in: scope), at: call.position, in: frame)
            runUnfollowed(typed, at: call.position, in: frame)
            return passed(typed, in: frame)
        }
        var value: Value = tuple(payload, labels: call.labels, tag: .symbol(call.name))
        value.type = nominal.type
        return value
    }

    func detachedModel(of type: TypeID, family: FamilyID, at position: Position, in frame: Frame) -> Value {
        let identity: Identity = .made(frame.site(position), by: nil)
        noteMade(identity, in: frame)
        let origin: Origin = Origin(
            family: family, identity: identity, owner: .unclaimed, state: .detached, isLocal: true)
        return values.value(.model(origin), type: type)
    }

    private func newInstance(of type: TypeID, _ nominal: Nominal, at position: Position, in frame: Frame) -> Value {
        guard nominal.role == .model, let family: FamilyID = nominal.family else { return Value(type: type) }
        return detachedModel(of: type, family: family, at: position, in: frame)
    }

    private func initializeMemberwise(_ fresh: Value, _ nominal: Nominal, _ call: CallSite, in frame: Frame) -> Value {
        var instance: Value = fresh
        var remaining: ArraySlice<Property> = nominal.storedProperties[...]
        for argument in call.arguments {
            let position: Int? = remaining.firstIndex { property in
                argument.isTrailing
                    ? types.function(index.declaredType(of: property)) != nil : property.name == argument.label
            }
            guard let position else {
                runUnfollowed(argument.value, at: call.position, in: frame)
                continue
            }
            let property: Property = remaining[position]
            remaining = remaining[(position + 1)...]
            let value: Value = coerce(
                argument.value, to: index.declaredType(of: property), at: call.position, in: frame)
            runUnfollowed(value, at: call.position, in: frame)
            instance = store(value, in: property, of: instance, isInitial: true, frame)
        }
        return instance
    }
}
