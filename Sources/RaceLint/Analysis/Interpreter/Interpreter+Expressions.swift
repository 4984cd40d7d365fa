import RaceLintFrameworks
import RaceLintProgram

extension Interpreter {
    private static let description: Name = "description"

    func evaluate(_ expression: Expression, in frame: Frame) -> Value {
        let value: Value = compute(expression, in: frame)
        if frame.summary.isInert, holdsConfinedValue(value) { frame.summary.isInert = false }
        return value
    }

    /// An object or a closure matters only once what it holds is taken out.
    private func holdsConfinedValue(_ value: Value) -> Bool {
        values.has(.confined, value) && !isObject(value) && !values[value].allSatisfy { $0.isCallable || $0.isAbsence }
    }

    private func compute(_ expression: Expression, in frame: Frame) -> Value {
        switch expression {
        case .local(let slot, _):
            return frame[slot]
        case .super:
            return frame[0]
        case .name(let name, let isAwaited, let position):
            return readName(name, isAwaited: isAwaited, at: position, in: frame) ?? .unknown
        case .type(let reference):
            return Value(type: types.metatype(index.resolve(reference, in: frame.scope)))
        case .member(nil, let name, _, _):
            return values.value(.symbol(name))
        case .member(let base?, let name, let isAwaited, let position):
            guard let receiver: Value = evaluateReceiver(base, in: frame) else {
                return qualifiedType(name, in: base, frame) ?? unresolved(name, in: frame)
            }
            return read(name, of: receiver, isAwaited: isAwaited, at: position, in: frame)
                ?? unresolved(name, in: frame)
        case .call(let call):
            return evaluate(call, in: frame)
        case .closure(let number):
            return makeClosure(number, in: frame)
        case .keyPath(let names, let position):
            return values.value(.keyPath(names, frame.site(position)))
        case .selector(let name):
            return evaluateSelector(name, of: frame[0], in: frame)
        case .literal(.nil):
            return values.value(.nil)
        case .literal(.boolean(let truth)):
            return values.value(.boolean(truth))
        case .literal, .unknown:
            return .unknown
        case .interpolation(let parts, let position):
            for part in parts { describe(evaluate(part, in: frame), at: part.position ?? position, in: frame) }
            return .unknown
        case .array(let elements):
            return collection(of: elements, in: frame) { types.applying(index.array, to: [$0]) }
        case .dictionary(let keys, let elements):
            for key in keys { _ = evaluate(key, in: frame) }
            return collection(of: elements, in: frame) { types.applying(index.dictionary, to: [.unknown, $0]) }
        case .tuple(let parts):
            return tuple(parts.map { evaluate($0.value, in: frame) }, labels: parts.map(\.label))
        case .cast(let operand, let type):
            return coerce(
                evaluate(operand, in: frame), to: index.resolve(type, in: frame.scope), at: operand.position, in: frame)
        case .assign(let target, let source, let isCompound, let position):
            assign(evaluate(source, in: frame), to: target, isAdding: isCompound, at: position, in: frame)
            return .unknown
        case .operation(let operation, let operands):
            return evaluate(operation, operands, in: frame)
        case .conditional(let condition, let then, let otherwise):
            return execute(
                .branch([.test(condition)], then: [.expression(then)], otherwise: [.expression(otherwise)]), in: frame)
                ?? .unknown
        case .statement(let statement):
            return execute(statement, in: frame) ?? .unknown
        }
    }

    /// Nil for a name that means nothing here, and so may be a module.
    func evaluateReceiver(_ base: Expression, in frame: Frame) -> Value? {
        guard case .name(let name, let isAwaited, let position) = base else { return evaluate(base, in: frame) }
        let value: Value? = readName(name, isAwaited: isAwaited, at: position, in: frame)
        if let value, frame.summary.isInert, holdsConfinedValue(value) { frame.summary.isInert = false }
        return value
    }

    func qualifiedType(_ name: Name, in module: Expression, _ frame: Frame) -> Value? {
        guard case .name(let moduleName, _, _) = module else { return nil }
        let declared: TypeSymbol? = index.symbol(name, inModule: moduleName, from: frame.scope, isCertain: true)
        let known: Nominal? = index.externalTypes[name].flatMap { $0.known == nil ? nil : $0 }
        return (declared.map { index.type(of: $0) } ?? known?.type).map { Value(type: types.metatype($0)) }
    }

    func unresolved(_ name: Name, in frame: Frame) -> Value {
        if isInProduction { unfollowed.note(name, at: frame.place) }
        return .unknown
    }

    func tuple(_ parts: [Value], labels: [Name?], tag: Record.Tag = .tuple) -> Value {
        let type: TypeID = tag == .tuple ? types.type(.tuple(parts.map(\.type), labels: labels)) : .unknown
        guard tag != .tuple || parts.contains(where: { values.has(.substantial, $0) }) else { return Value(type: type) }
        let fields: [Record.Field] = zip(labels, parts).map { Record.Field(name: $0, value: $1.withoutTrail) }
        return values.value(.record(Record(tag: tag, fields: fields)), type: type, trail: firstTrail(of: parts))
    }

    func firstTrail(of parts: [Value]) -> Trail { parts.first { $0.trail != .none }?.trail ?? .none }

    /// `isPaired`: a dictionary gives its key too, as it does in a loop.
    func element(of collection: Value, isPaired: Bool = false) -> Value {
        let nominal: Nominal? = types.nominal(collection.type)
        let arguments: [TypeID] = types.arguments(collection.type)
        var element: Value = values.filter(collection) { !$0.isAbsence }
        var delivered: Value?
        for case .stream(_, let part) in values[collection] { delivered = values.join(delivered, part) }
        if nominal?.role == .stream || delivered != nil {
            let sent: Value = values.filter(element) { $0.origin != nil }
            element = sent.atoms.isEmpty ? delivered ?? sent : values.join(delivered, Value(atoms: sent.atoms))
            element.trail = values.has(.confined, element) ? collection.trail : .none
            if element.type == .unknown || delivered == nil { element.type = arguments.first ?? .unknown }
            return element
        }
        guard let nominal, nominal.isCollection || (!nominal.isDeclared && !arguments.isEmpty) else { return element }
        element.type = (nominal === index.dictionary ? arguments.last : arguments.first) ?? .unknown
        if element.type == .unknown, let family: FamilyID = values.origins(element).first?.family {
            element.type = index.baseModels[family]?.type ?? .unknown
        }
        return isPaired && nominal === index.dictionary
            ? tuple([.unknown, element], labels: ["key", "value"]) : element
    }

    /// The target's method of this name, or else that of `self`.
    func evaluateSelector(_ name: Name, of target: Value, in frame: Frame) -> Value {
        var methods: [Atom] = functions(name, of: target, in: frame)
        if methods.isEmpty { methods = functions(name, of: frame[0], in: frame) }
        if methods.count == 1 { return values.value(methods[0]) }
        if isInProduction { unfollowed.note(name, at: Place(domain: .unknown)) }
        return .unknown
    }

    /// `async let` runs its value in a task of its own, and an autoclosure runs wherever its callee likes.
    func evaluate(_ expression: Expression, movedTo domain: Domain, at position: Position, in frame: Frame) -> Value {
        let child: Frame = Frame(
            routine: frame.routine, body: frame.body, summary: Summary(),
            isolation: domain == .task ? .nonisolated : frame.isolation, place: frame.place)
        child.state = FlowState(locals: frame.state.locals, place: frame.place.hopping(to: domain))
        child.summary.result = evaluate(expression, in: child)
        return finishDetour(child, named: nil, at: position, in: frame)
    }

    private func collection(of elements: [Expression], in frame: Frame, type: (TypeID) -> TypeID) -> Value {
        guard !elements.isEmpty else { return values.value(.emptyCollection, type: type(.unknown)) }
        let parts: [Value] = elements.map { evaluate($0, in: frame) }
        var joined: Value = values.join(
            all: parts.map { part in values.has(.substantial, part) ? part : Value(type: part.type) })
        joined.type = type(joined.type)
        return joined
    }

    private func evaluate(_ operation: Operator, _ operands: [Expression], in frame: Frame) -> Value {
        switch operation {
        case .coalesce where operands.count == 2:
            let first: Value = evaluate(operands[0], in: frame)
            let isPresent: Bool? = isTrusted(operands[0], in: frame) ? isPresent(first) : nil
            if isPresent == true { return first }
            let second: Value = coerce(
                evaluate(operands[1], in: frame), to: first.type, at: operands[1].position, in: frame)
            return isPresent == false ? second : values.join(values.filter(first) { $0 != .nil }, second)
        case .plus:
            return values.join(all: operands.map { evaluate($0, in: frame) })
        case .and, .or:
            let failed: FlowState = assume(.operation(operation, operands), in: frame)
            merge(failed, into: &frame.state)
            return .unknown
        default:
            for operand in operands { runUnfollowed(evaluate(operand, in: frame), at: operand.position, in: frame) }
            return .unknown
        }
    }

    private func describe(_ value: Value, at position: Position, in frame: Frame) {
        guard values.has(.confined, value), let nominal: Nominal = types.nominal(value.type), nominal.role == .model,
            knownEntry(Self.description, of: nominal, in: frame) != nil
        else { return }
        touch(value, member: nil, at: position, in: frame)
    }
}

extension Expression {
    var position: Position? {
        switch self {
        case .local(_, let position), .name(_, _, let position), .member(_, _, _, let position),
            .keyPath(_, let position), .interpolation(_, let position), .assign(_, _, _, let position):
            position
        case .call(let call): call.position
        case .cast(let operand, _), .conditional(let operand, _, _): operand.position
        case .operation(_, let operands), .array(let operands): operands.first?.position
        default: nil
        }
    }
}
