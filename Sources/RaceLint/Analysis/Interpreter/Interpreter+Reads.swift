import RaceLintFrameworks
import RaceLintProgram

/// From a name to the property, type or function that it means.
extension Interpreter {
    static let mostConformers: Int = 12
    private static let tupleIndices: [Name] = (0..<10).map { Name(String($0)) }

    func readName(_ name: Name, isAwaited: Bool, at position: Position, in frame: Frame) -> Value? {
        for receiver in implicitReceivers(in: frame) {
            if let member: Value = readDeclared(name, of: receiver, isAwaited: isAwaited, at: position, in: frame) {
                return member
            }
        }
        if let type: TypeID = index.type(named: name, in: frame.scope) { return Value(type: types.metatype(type)) }
        if let global: Property = globalVariable(name, in: frame) {
            return read(global, of: .unknown, isAwaited: isAwaited, at: position, in: frame)
        }
        if let function: Routine = index.globalFunctions[name]?.first(where: { frame.scope.canSee($0.scope) }) {
            return values.value(.function(function.number, .unknown))
        }
        guard frame.scope.nominal != nil else { return nil }
        return readUndeclared(name, of: frame[0], isAwaited: isAwaited, isImplicit: true, at: position, in: frame)
    }

    /// `self`, and then the types around the code, whose static members need no prefix.
    func implicitReceivers(in frame: Frame) -> [Value] {
        guard let own: Nominal = frame.scope.nominal else { return [] }
        var receivers: [Value] = [frame[0]]
        if frame.routine.kind == .initialValue || frame.routine.kind == .defaultArgument {
            receivers.append(Value(type: types.metatype(own.type)))
        }
        var outer: Nominal? = own.primary?.parent?.nominal
        while let nominal: Nominal = outer, receivers.count < 6 {
            receivers.append(Value(type: types.metatype(nominal.type)))
            outer = nominal.primary?.parent?.nominal
        }
        return receivers
    }

    func globalVariable(_ name: Name, in frame: Frame) -> Property? {
        guard let all: [Property] = index.globalVariables[name] else { return nil }
        let visible: [Property] = all.filter { isVisible($0.scope, $0.declaration.modifiers, from: frame) }
        return index.nearest(visible, to: frame.scope) { $0.scope }
    }

    func isVisible(_ home: Scope, _ modifiers: Modifiers, from frame: Frame) -> Bool {
        frame.scope.canSee(home) && (home.file === frame.file || !modifiers.contains(.private))
    }

    func read(_ name: Name, of receiver: Value, isAwaited: Bool, at position: Position, in frame: Frame) -> Value? {
        readDeclared(name, of: receiver, isAwaited: isAwaited, at: position, in: frame)
            ?? readUndeclared(name, of: receiver, isAwaited: isAwaited, isImplicit: false, at: position, in: frame)
    }

    /// The type whose members a value has, and whether they are its static ones.
    func holder(of receiver: Value) -> (nominal: Nominal, isStatic: Bool)? {
        if let nominal: Nominal = types.nominal(receiver.type) { return (nominal, false) }
        return types.instance(ofMetatype: receiver.type).flatMap(types.nominal).map { ($0, true) }
    }

    /// A requirement only serves when no ancestor has the property itself.
    func property(_ name: Name, of nominal: Nominal, isStatic: Bool, in frame: Frame) -> Property? {
        var requirement: Property?
        for ancestor in nominal.ancestors where !ancestor.properties.isEmpty {
            for property in ancestor.properties[name] ?? []
            where property.isStatic == isStatic
                && isVisible(property.scope, property.declaration.modifiers, from: frame)
            {
                if !property.isRequirement && (requirement == nil || nominal.kind != .protocol) { return property }
                if property.isRequirement { requirement = requirement ?? property }
            }
        }
        return requirement
    }

    func knownEntry(
        _ name: Name, of nominal: Nominal, labels: @autoclosure () -> [Name?] = [], isAwaited: Bool = false,
        in frame: Frame
    ) -> KnownEntry? {
        for ancestor in nominal.knownAncestors {
            if let entry: KnownEntry = ancestor.knownMembers.entry(
                name, in: frame.file, labels: labels(), isAwaited: isAwaited)
            {
                return entry
            }
        }
        return nil
    }

    /// The types that a value of a protocol may really have.
    func conformers(of nominal: Nominal, for receiver: Value, isStatic: Bool) -> [Value] {
        let families: [FamilyID] = values.origins(receiver).map(\.family)
        let direct: [Nominal] = nominal.descendants.filter { conformer in
            let isInherited: Bool =
                conformer.supertypes.first.map { $0.kind != .protocol && $0.inherits(from: nominal) } ?? false
            return !isInherited && (families.isEmpty || conformer.family.map(families.contains) == true)
        }
        guard direct.count <= Self.mostConformers else { return [] }
        return direct.map { conformer in
            Value(
                type: isStatic ? types.metatype(conformer.type) : conformer.type, atoms: receiver.atoms,
                trail: receiver.trail)
        }
    }

    private func readDeclared(_ name: Name, of receiver: Value, isAwaited: Bool, at position: Position, in frame: Frame)
        -> Value?
    {
        guard let (nominal, isStatic): (Nominal, Bool) = holder(of: receiver) else { return nil }
        let found: Property? = property(name, of: nominal, isStatic: isStatic, in: frame)
        if found == nil,
            let persisted: Value = readEntityMember(name, of: receiver, nominal, isStatic, at: position, in: frame)
        {
            return persisted
        }
        if found != nil || nominal.family != nil || !nominal.isDeclared,
            let entry: KnownEntry = knownEntry(name, of: nominal, isAwaited: isAwaited, in: frame),
            entry.isTaught || entry.givesExecutor || found?.isRequirement ?? true
        {
            let call: CallSite = CallSite(name: name, arguments: [], isAwaited: isAwaited, position: position)
            return apply(entry, to: receiver, call, in: frame)
        }
        if let found {
            guard found.isRequirement else {
                return read(found, of: receiver, isAwaited: isAwaited, at: position, in: frame)
            }
            return readRequirement(found, of: receiver, nominal, isAwaited: isAwaited, at: position, in: frame)
        }
        if let wrapped: Property = index.wrappedNames[name].flatMap({
            property($0, of: nominal, isStatic: isStatic, in: frame)
        }) {
            // The app's own wrapper projects what it likes, such as a proxy that enters the queue.
            guard index.declaredWrapper(of: wrapped) == nil else { return .unknown }
            let value: Value = read(wrapped, of: receiver, isAwaited: false, at: position, in: frame)
            guard wrapped.meanings.contains(where: { if case .publishes = $0 { true } else { false } }) else {
                return value
            }
            return values.value(.stream(nil, value.withoutTrail), type: index.publisher.type, trail: value.trail)
        }
        if isStatic {
            if isCase(name, of: nominal) { return values.value(.symbol(name), type: nominal.type) }
            if let nested: TypeID = index.nestedType(name, of: nominal, from: frame.scope) {
                return Value(type: types.metatype(nested))
            }
        }
        let methods: [Routine] = methods(name, of: nominal, isStatic: isStatic, in: frame)
        guard let method: Routine = methods.first else { return nil }
        // Objective-C has no references to methods, and spells a call without arguments like a property.
        if frame.file.file.unit.language == .objectiveC, methods.contains(where: \.declaration.parameters.isEmpty) {
            let call: CallSite = CallSite(name: name, arguments: [], isAwaited: false, position: position)
            return callMember(of: receiver, call, in: frame)
        }
        if methods.count > 1 || method.body == nil { return unresolved(name, in: frame) }
        return values.value(.function(method.number, receiver.withoutTrail))
    }

    private func readRequirement(
        _ requirement: Property, of receiver: Value, _ nominal: Nominal, isAwaited: Bool, at position: Position,
        in frame: Frame
    ) -> Value {
        var result: Value?
        if nominal.kind == .protocol {
            for conformer in conformers(of: nominal, for: receiver, isStatic: requirement.isStatic) {
                let value: Value? = readDeclared(
                    requirement.name, of: conformer, isAwaited: isAwaited, at: position, in: frame)
                result = values.join(result, value ?? .unknown)
            }
        }
        _ = result == nil ? unresolved(requirement.name, in: frame) : .unknown
        return coerce(result ?? .unknown, to: index.declaredType(of: requirement), at: position, in: frame)
    }

    private func readEntityMember(
        _ name: Name, of receiver: Value, _ nominal: Nominal, _ isStatic: Bool, at position: Position, in frame: Frame
    ) -> Value? {
        guard nominal.role == .model, !isStatic,
            let type: TypeID = nominal.ancestors.lazy.compactMap({ $0.entityMembers[name] }).first
        else { return nil }
        return readPersisted(name, type: type, of: receiver, at: position, in: frame)
    }

    /// Members that the receiver's type does not explain.
    private func readUndeclared(
        _ name: Name, of receiver: Value, isAwaited: Bool, isImplicit: Bool, at position: Position, in frame: Frame
    ) -> Value? {
        if case .tuple(_, let labels) = types.form(receiver.type),
            let number: Int = labels.firstIndex(of: name) ?? Self.tupleIndices.firstIndex(of: name)
        {
            return tupleElement(number, of: receiver)
        }
        let call: CallSite = CallSite(name: name, arguments: [], isAwaited: isAwaited, position: position)
        let nominal: Nominal? = holder(of: receiver)?.nominal
        let isOwnKind: Bool = nominal.map { $0.isDeclared && $0.family == nil } ?? false
        if isOwnKind, let nominal,
            let entry: KnownEntry = knownEntry(name, of: nominal, isAwaited: isAwaited, in: frame)
        {
            return apply(entry, to: receiver, call, in: frame)
        }
        if let entry: KnownEntry = fallbackEntry(for: receiver, call, isImplicit: isImplicit, in: frame) {
            return apply(entry, to: receiver, call, in: frame)
        }
        guard nominal?.isCollection != true, let model: Value = narrowedModel(receiver, having: name) else {
            return nil
        }
        return readDeclared(name, of: model, isAwaited: isAwaited, at: position, in: frame)
    }

    /// A model whose class was lost is of the class that has the member.
    func narrowedModel(_ receiver: Value, having name: Name) -> Value? {
        guard let origin: Origin = values[receiver].first(where: \.isModel)?.origin,
            let candidates: [Nominal] = index.modelsByMember[name]
        else { return nil }
        let current: Nominal? = types.nominal(receiver.type)
        let possible: [Nominal] = candidates.filter { candidate in
            candidate.family == origin.family && candidate !== current && (current.map(candidate.inherits) ?? true)
        }
        let isPersisted: (Nominal) -> Bool = { candidate in
            candidate.entityMembers[name] != nil
                || candidate.properties[name]?.contains(where: self.isPersisted) == true
        }
        guard let chosen: Nominal = possible.first, possible.count == 1 || possible.allSatisfy(isPersisted) else {
            return nil
        }
        return Value(type: chosen.type, atoms: receiver.atoms, trail: receiver.trail)
    }
}
