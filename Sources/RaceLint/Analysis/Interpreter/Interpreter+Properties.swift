import RaceLintFrameworks
import RaceLintProgram

/// The values of properties.
extension Interpreter {
    func isPersisted(_ property: Property) -> Bool {
        guard let owner: Nominal = property.owner, owner.role == .model, property.isStored, !property.isStatic
        else { return false }
        for meaning in property.meanings {
            if case .confines = meaning { return true }
            if case .exempts = meaning { return false }
        }
        if owner.traits.contains(.confinesStoredProperties) {
            return !property.declaration.modifiers.contains(.constant)
        }
        if property.declaration.modifiers.contains(.dynamic) { return true }
        if property.scope.file.file.unit.language == .objectiveC {
            // Only a header shows it, and there every property of an object that needs no `@dynamic` is stored.
            return owner.family.map(index.confinement) == .thread
                || owner.properties[property.name]?.contains { $0.declaration.modifiers.contains(.dynamic) } == true
                || owner.entityMembers[property.name] != nil
        }
        return property.declaration.modifiers.contains(.constant)
            && types.nominal(type(of: property))?.role == .liveCollection
    }

    func read(_ property: Property, of receiver: Value, isAwaited: Bool, at position: Position, in frame: Frame)
        -> Value
    {
        let call: CallSite = CallSite(name: property.name, arguments: [], isAwaited: isAwaited, position: position)
        if let getter: Routine = property.getter { return invoke(getter, on: receiver, arguments: [], call, in: frame) }
        if isPersisted(property) {
            let outer: Place = frame.place
            defer { frame.state.place = outer }
            if isAwaited {
                frame.state.place = place(awaiting: index.isolation(of: property), isAsync: false, from: outer)
            }
            return readPersisted(property.name, type: type(of: property), of: receiver, at: position, in: frame)
        }
        var type: TypeID = index.declaredType(of: property)
        if types.nominal(type)?.role == .value && property.initializer == nil { return Value(type: type) }
        if !types.arguments(receiver.type).isEmpty, let written: TypeReference = property.declaration.type {
            type = index.resolve(
                written, in: property.scope, bindings: index.bindings(of: receiver.type, for: property.scope))
        }
        if index.declaredWrapper(of: property).map(index.keepsWrappedValue) == false { return Value(type: type) }
        for meaning in property.meanings {
            if case .reloads = meaning { return Value(type: type) }
            if case .provides(let yield, let resultType) = meaning {
                return provide(yield, resultType, for: property, type: type, call, in: frame)
            }
        }
        let isHeldByValue: Bool = property.owner?.kind == .struct && recordField(property, of: receiver) != nil
        var value: Value = storedValue(of: property, in: receiver, type: type, frame)
        value.trail = .none
        value = coerce(
            value.atoms.isEmpty
                ? unknownValue(
                    of: value.type == .unknown ? type : value.type, at: property.site, stretch: Owner.pastStretch)
                : value, to: type, at: position, in: frame)
        guard values.has(.confined, value) else { return value }
        value = claimed(value, byHolderOf: property)
        let kept: Step = Step(role: .flow, site: property.site, name: property.name, body: frame.body)
        value.trail = trails.extending(isHeldByValue ? receiver.trail : .none, with: kept)
        guard isAwaited, let domain: Domain = domain(of: index.isolation(of: property)) else { return value }
        frame.didSuspend = frame.didSuspend || domain != frame.place.domain
        return returned(value, from: frame.place.hopping(to: domain), through: property.title, at: position, in: frame)
    }

    func readPersisted(_ name: Name, type: TypeID, of receiver: Value, at position: Position, in frame: Frame) -> Value
    {
        touch(receiver, member: name, at: position, in: frame)
        let nominal: Nominal? = types.nominal(type)
        let isUntypedCollection: Bool = nominal?.role == .collection && types.arguments(type).isEmpty
        let isRelationship: Bool =
            nominal?.role == .liveCollection || types.confinedNominal(in: type) != nil
            || (isUntypedCollection && nominal !== index.dictionary && nominal !== index.array)
        guard isRelationship else { return Value(type: type) }
        return Value(type: type, atoms: values.filter(receiver, \.isModel).atoms, trail: receiver.trail)
    }

    /// Without a written type, a property has that of its initial value.
    func type(of property: Property) -> TypeID {
        let declared: TypeID = index.declaredType(of: property)
        guard declared == .unknown, let initializer: Routine = property.initializer else { return declared }
        return rootSummary(of: initializer).result.type
    }

    func recordField(_ property: Property, of receiver: Value) -> Record.Field? {
        for case .record(let record) in values[receiver] where record.tag == .instance {
            return record.fields.first { $0.name == property.name }
        }
        return nil
    }

    /// A value as it is when read back later, on some other call chain.
    func kept(_ value: Value) -> Value {
        values.map(value.withoutTrail, having: [.confined, .changeable, .substantial]) { atom in
            switch atom {
            case .temporaryIdentifier, .reference, .sink:
                return nil
            case .record(var record):
                for position in record.fields.indices { record.fields[position].isRecent = false }
                record.fields.removeAll { record.tag == .instance && !values.has(.substantial, $0.value) }
                return record.fields.isEmpty && record.tag == .instance ? nil : .record(record)
            case .context(let origin): return kept(origin).map(Atom.context)
            case .model(let origin): return kept(origin).map(Atom.model)
            default: return atom
            }
        }
    }

    private func kept(_ given: Origin) -> Origin? {
        guard !given.isAssumed, given.owner != .unknown || given.identity.isKnown else { return nil }
        var origin: Origin = given
        origin.isLocal = false
        if origin.state == .unsaved { origin.state = .live }
        if origin.state == .detached || origin.state == .frozen {
            return Origin(family: origin.family, identity: .shared, owner: .unknown, state: origin.state)
        }
        switch (origin.owner, index.confinement(origin.family)) {
        case (.stretch, .holder), (.unclaimed, _): origin.owner = .unknown
        case (.stretch(_, let domain), _): origin.owner = .stretch(Owner.pastStretch, judge.generalized(domain))
        default: break
        }
        return origin
    }

    private func storedValue(of property: Property, in receiver: Value, type: TypeID, _ frame: Frame) -> Value {
        let isConstant: Bool = property.declaration.modifiers.contains(.constant)
        let field: Record.Field? = recordField(property, of: receiver)
        if let field, field.isRecent || isConstant { return field.value }
        var value: Value? = field?.value
        if field == nil, let initializer: Routine = property.initializer {
            value = initialValue(initializer, of: receiver, in: frame)
            // Some constants are changed in place.
            let nominal: Nominal? = value.flatMap { types.nominal($0.type) }
            let isChangeable: Bool =
                nominal.map { [.stream, .queue, .model].contains($0.role) || $0.traits.contains(.keepsHandlers) }
                ?? false
            if isConstant, !isChangeable { return value ?? .unknown }
        }
        // What one instance of a generic container holds says nothing about another.
        guard types.nominal(type)?.role != .value, !isGeneric(property) else {
            return Value(type: value?.type ?? type, atoms: field?.value.atoms ?? .empty)
        }
        if property.readers.last !== frame.summary { property.readers.append(frame.summary) }
        guard let assigned: Value = field == nil ? property.assigned : property.reassigned else {
            return value.map { values.filter($0) { !$0.isAbsence && symbol(in: $0) == nil } } ?? .unknown
        }
        return values.filter(values.join(value, assigned)) {
            symbol(in: $0) == nil || values.has(.confined, values.value($0))
        }
    }

    /// Whether instances may hold values of different types in it.
    private func isGeneric(_ property: Property) -> Bool {
        let answer: Bool = property.isGeneric ?? hasOpenType(property)
        property.isGeneric = answer
        return answer
    }

    private func hasOpenType(_ property: Property) -> Bool {
        let written: TypeReference? = property.declaration.type
        let type: TypeID = index.declaredType(of: property)
        let isUntyped: Bool =
            type == .unknown
            || (types.nominal(type) === index.dictionary && types.arguments(type).last ?? .unknown == .unknown)
            || types.nominal(type)?.spelling.hasSuffix("Dictionary") == true && types.arguments(type).isEmpty
        let isAnything: Bool =
            property.scope.file.file.unit.language == .objectiveC
            || written.map { $0.mentions("Any") || $0.mentions("AnyObject") } == true
        if isUntyped, isAnything, !property.isStatic { return true }
        guard let written else { return false }
        return sequence(first: property.owner?.primary) { $0?.parent }.prefix(8).contains { scope in
            scope?.generics.contains { $0.constraints.isEmpty && written.mentions($0.name) } == true
        }
    }

    private func initialValue(_ initializer: Routine, of receiver: Value, in frame: Frame) -> Value {
        guard chainDepth < Self.deepestChain else { return .unknown }
        let isLazy: Bool = initializer.declaration.modifiers.contains(.lazy) && !initializer.isStatic
        let summary: Summary =
            isLazy && values.has(.substantial, receiver) && initializer.activeCalls.isEmpty
            ? summarize(initializer, inputs: [receiver], at: rootPlace(of: initializer)) : rootSummary(of: initializer)
        let wasInert: Bool = frame.summary.isInert
        depend(on: summary, in: frame)
        frame.summary.isInert = wasInert
        return values.filter(kept(summary.result)) { if case .boolean = $0 { false } else { true } }
    }

    /// A context with no other owner belongs to the actor that keeps it, and a view's models are main's.
    private func claimed(_ value: Value, byHolderOf property: Property) -> Value {
        let owner: Owner
        switch index.isolation(of: property) {
        case .main: owner = .main
        case .actor(let number): owner = .actor(number)
        default: return value
        }
        guard !isObject(value) else { return value }
        let isView: Bool = property.owner?.traits.contains(.view) == true
        return values.mapOrigins(value, having: .changeable, intoClosures: false) { origin, isModel in
            guard origin.owner == .unknown || origin.owner == .unclaimed else { return }
            switch index.confinement(origin.family) {
            case .holder: origin.owner = owner
            case .queue: if isView && isModel { origin.owner = owner }
            case .thread: break
            }
        }
    }
}

extension TypeReference {
    func mentions(_ name: Name) -> Bool {
        switch self {
        case .named(let path, let arguments): path.first == name || arguments.contains { $0.mentions(name) }
        case .optional(let inner), .array(let inner), .metatype(let inner), .dictionary(_, let inner):
            inner.mentions(name)
        case .tuple(let parts, _), .composition(let parts): parts.contains { $0.mentions(name) }
        case .function(let parameters, let result, _, _):
            result.mentions(name) || parameters.contains { $0.mentions(name) }
        case .unknown: false
        }
    }
}
