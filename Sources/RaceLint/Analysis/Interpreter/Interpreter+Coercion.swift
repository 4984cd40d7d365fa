import RaceLintFrameworks
import RaceLintProgram

/// What a written type adds to a value.
extension Interpreter {
    func coerce(_ value: Value, to type: TypeID, at position: Position?, in frame: Frame) -> Value {
        guard type != .unknown else { return value }
        guard let nominal: Nominal = types.nominal(type) else { return coerce(value, toStructural: type) }
        let position: Position = position ?? frame.routine.declaration.position
        var result: Value = value
        if !value.atoms.isEmpty {
            result = resolvingSymbols(in: value, as: nominal, type: type, at: position, in: frame)
            if nominal.role == .value || nominal.isOrdinary || holdsOnlyValues(type)
                || isForeignConformer(nominal, of: value.type)
            {
                result = values.filter(result) { $0.origin == nil && !($0.isInstance && nominal.role == .value) }
            }
        }
        result.type = moreSpecific(result.type, type)
        guard result.atoms.isEmpty else { return result }
        return unknownValue(of: result.type, at: frame.site(position), stretch: frame.place.stretch)
    }

    /// A value of which only the type is known. A model or context gets an identity, so that it equals itself.
    func unknownValue(of type: TypeID, at site: Site, stretch: Int8) -> Value {
        guard let nominal: Nominal = types.nominal(type), nominal.family != nil || nominal.isCollection,
            let confined: Nominal = nominal.family == nil ? confinedElement(of: type) : nominal,
            let family: FamilyID = confined.family
        else { return Value(type: type) }
        let origin: Origin = Origin(
            family: family, identity: .held(site, stretch: stretch), owner: .unknown,
            state: index.confinement(family) == .thread ? .unknown : .live)
        return values.value(confined.role == .context ? .context(origin) : .model(origin), type: type)
    }

    private func confinedElement(of type: TypeID) -> Nominal? {
        guard
            let last: TypeID = types.nominal(type) === index.dictionary
                ? types.arguments(type).last : types.arguments(type).first,
            let element: Nominal = types.nominal(last)
        else { return nil }
        return element.family != nil ? element : element.isCollection ? confinedElement(of: last) : nil
    }

    /// A dependency's type that shares a protocol with the app's models is not one of them.
    private func isForeignConformer(_ nominal: Nominal, of type: TypeID) -> Bool {
        guard !nominal.isDeclared, nominal.known == nil, nominal.family == nil,
            let own: Nominal = types.nominal(type), own.isDeclared, !own.inherits(from: nominal)
        else { return false }
        return nominal.supertypes.contains { shared in
            shared.isDeclared && own.inherits(from: shared) && shared.descendants.contains { $0.family != nil }
        }
    }

    private func holdsOnlyValues(_ type: TypeID) -> Bool {
        guard let nominal: Nominal = types.nominal(type), nominal.role == .collection else { return false }
        let arguments: [TypeID] = types.arguments(type)
        guard
            let element: Nominal = (nominal === index.dictionary ? arguments.last : arguments.first).flatMap(
                types.nominal)
        else { return false }
        return element.role == .value || element.isOrdinary
    }

    private func coerce(_ value: Value, toStructural type: TypeID) -> Value {
        guard let function: FunctionType = types.function(type) else {
            return Value(type: moreSpecific(value.type, type), atoms: value.atoms, trail: value.trail)
        }
        guard values.has(.callable, value), function.isAsync || function.isolation != nil else {
            return Value(type: type, atoms: value.atoms)
        }
        let atoms: [Atom] = values[value].map { atom in
            guard case .closure(var closure) = atom else { return atom }
            // Only a literal takes its isolation from the type that it is given.
            if value.type == .unknown, let isolation: Isolation = function.isolation,
                writtenIsolation(of: closure) == nil
            {
                closure.isolation = isolation
            }
            closure.isAsync = closure.isAsync || function.isAsync
            return .closure(closure)
        }
        return Value(type: type, atoms: values.set(atoms))
    }

    /// The value's own type if it is a subtype of the written one.
    private func moreSpecific(_ actual: TypeID, _ written: TypeID) -> TypeID {
        guard actual != written, actual != .unknown else { return written }
        guard written != .unknown else { return actual }
        if let instance: TypeID = types.instance(ofMetatype: actual),
            let bound: TypeID = types.instance(ofMetatype: written)
        {
            return types.metatype(moreSpecific(instance, bound))
        }
        guard let own: Nominal = types.nominal(actual), let declared: Nominal = types.nominal(written) else {
            return written
        }
        let ownArguments: [TypeID] = types.arguments(actual)
        let arguments: [TypeID] = types.arguments(written)
        if own === declared || (own.isCollection && declared.isCollection && !arguments.isEmpty) {
            if ownArguments.count == 1, arguments.count == 2, declared !== index.dictionary {
                return types.applying(declared, to: [moreSpecific(ownArguments[0], arguments[0]), arguments[1]])
            }
            guard ownArguments.count == arguments.count else { return arguments.isEmpty ? actual : written }
            return types.applying(declared, to: zip(ownArguments, arguments).map(moreSpecific))
        }
        // A model is also whatever protocol it is cast to.
        let isModelAsProtocol: Bool =
            own.family != nil && !own.isCollection && own.isDeclared && !declared.isDeclared && declared.role == .plain
        if own.isCollection && declared.isCollection { return types.applying(declared, to: ownArguments) }
        return own.inherits(from: declared) || isModelAsProtocol ? actual : written
    }

    /// `.main` or `.init(x)` means something only once its type is known.
    private func resolvingSymbols(
        in value: Value, as nominal: Nominal, type: TypeID, at position: Position, in frame: Frame
    ) -> Value {
        guard isImplicitMember(value) else { return value }
        let metatype: Value = Value(type: types.metatype(type))
        let parts: [Value] = values[value].map { atom in
            let unchanged: Value = values.value(atom, trail: value.trail)
            guard let name: Name = symbol(in: atom), !isCase(name, of: nominal) else { return unchanged }
            guard case .record(let record) = atom else {
                return read(name, of: metatype, isAwaited: false, at: position, in: frame) ?? unchanged
            }
            let arguments: [Actual] = record.fields.map { field in
                var argument: Value = field.value
                if values.has(.confined, argument) { argument.trail = value.trail }
                return Actual(
                    label: field.name, value: argument, isTrailing: field.name == nil && values.has(.callable, argument)
                )
            }
            let call: CallSite = CallSite(name: name, arguments: arguments, isAwaited: false, position: position)
            return name == .initializer
                ? construct(type, call, in: frame) : callMember(of: metatype, call, in: frame) ?? unchanged
        }
        return values.join(all: parts)
    }

    /// Written as `.name`, and not yet given a type.
    func isImplicitMember(_ value: Value) -> Bool {
        value.type == .unknown && values[value].contains { symbol(in: $0) != nil }
    }

    func isCase(_ name: Name, of nominal: Nominal) -> Bool {
        nominal.kind == .enum && nominal.primary?.declaration?.cases.contains { $0.name == name } == true
    }

    func symbol(in atom: Atom) -> Name? {
        switch atom {
        case .symbol(let name): name
        case .record(let record): if case .symbol(let name) = record.tag { name } else { nil }
        default: nil
        }
    }
}
