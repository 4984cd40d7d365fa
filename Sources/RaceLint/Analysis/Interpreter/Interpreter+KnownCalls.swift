import RaceLintFrameworks
import RaceLintProgram

/// A call whose summary comes from the tables.
struct KnownCall {
    var receiver: Value
    var site: CallSite
    var callbackResult: Value?
    /// What the callback was given first.
    var callbackArgument: Value = .unknown

    func argumentNumber(_ operand: Operand) -> Int? {
        switch operand {
        case .argument(let number): number < site.arguments.count ? number : nil
        case .labelled(let label): site.labels.firstIndex(of: Name(label))
        case .receiver, .arguments, .callbackResult: nil
        }
    }
}

extension Interpreter {
    func apply(_ entry: KnownEntry, to receiver: Value, _ site: CallSite, in frame: Frame) -> Value {
        var call: KnownCall = KnownCall(receiver: values.filter(receiver) { !$0.isAbsence }, site: site)
        resolveImplicitContext(of: entry.member.result, in: &call, frame)
        if entry.member.receiver == .type(index.sequence.spelling) {
            let collection: Value =
                types.instance(ofMetatype: receiver.type) == nil ? receiver : site.arguments.first?.value ?? .unknown
            touchIfLive(collection, member: site.name, at: site.position, in: frame)
        }
        var waiting: [Int] = site.arguments.indices.filter {
            values[site.arguments[$0].value].contains(where: \.isCallable)
        }
        let outer: Place = frame.place
        let owner: Domain? = actorThatWrites(for: entry, call, from: outer)
        if let owner { frame.state.place = outer.hopping(to: owner) }
        for effect in entry.member.effects {
            guard case .runs(let callback) = effect else {
                perform(effect, &call, in: frame)
                continue
            }
            var chosen: [Int] = waiting.filter {
                callback.label == nil || site.arguments[$0].label == callback.label.map { Name($0) }
            }
            // A context is made for one closure. What follows it is a completion, which may have no label either.
            if case .queueOfArgument = callback.executor { chosen = Array(chosen.prefix(1)) }
            waiting.removeAll(where: chosen.contains)
            for number in chosen { run(callback, site.arguments[number], &call, in: frame) }
        }
        if owner != nil { frame.state.place = outer }
        for number in waiting { runUnfollowed(site.arguments[number].value, at: site.position, in: frame) }
        if site.isAwaited, entry.maySuspend { frame.didSuspend = true }
        return result(entry.member.result, as: entry.member.resultType, of: call, in: frame)
    }

    /// The value of a property that a wrapper provides.
    func provide(
        _ yield: Yield, _ resultType: ResultType, for property: Property, type: TypeID, _ site: CallSite,
        in frame: Frame
    ) -> Value {
        var written: TypeID = type
        if written == .unknown, let model: Name = property.declaration.attributes.lazy.compactMap(\.argument).first {
            written = index.type(named: model, in: property.scope) ?? .unknown
        }
        var value: Value = result(
            yield, as: resultType, of: KnownCall(receiver: Value(type: written), site: site), in: frame)
        if type != .unknown { value.type = type }
        value.trail = trails.extending(
            .none, with: Step(role: .origin, site: property.site, name: property.name, body: frame.body))
        return value
    }

    func value(of operand: Operand, in call: KnownCall) -> Value? {
        switch operand {
        case .receiver: call.receiver
        case .arguments: values.join(all: call.site.arguments.map(\.value))
        case .callbackResult: call.callbackResult
        case .argument, .labelled: call.argumentNumber(operand).map { call.site.arguments[$0].value }
        }
    }

    /// An awaited write to an actor's context moves to that actor, if its caller has no isolation to lend it.
    private func actorThatWrites(for entry: KnownEntry, _ call: KnownCall, from place: Place) -> Domain? {
        guard call.site.isAwaited, place.domain == .task,
            entry.member.effects.contains(where: { if case .runs(let it) = $0 { it.traits == .write } else { false } })
        else { return nil }
        let owners: Set<Owner> = Set(values.origins(call.receiver).map(\.owner))
        guard owners.count == 1, case .actor(let number)? = owners.first else { return nil }
        return .actor(number, isOther: false)
    }

    /// The tables have no parameter types, so nothing else says that `.shared` in `Song(context: .shared)` is a context.
    private func resolveImplicitContext(of result: Yield, in call: inout KnownCall, _ frame: Frame) {
        let source: Operand
        switch result {
        case .models(let operand), .newModel(let operand): source = operand
        default: return
        }
        guard let number: Int = call.argumentNumber(source) else { return }
        let argument: Value = call.site.arguments[number].value
        guard isImplicitMember(argument),
            let family: FamilyID = holder(of: call.receiver)?.nominal.family,
            let context: Nominal = types.nominals.first(where: { $0.role == .context && $0.family == family })
        else { return }
        call.site.arguments[number].value = coerce(argument, to: context.type, at: call.site.position, in: frame)
    }

    private func perform(_ effect: Effect, _ call: inout KnownCall, in frame: Frame) {
        let (name, position): (Name, Position) = (call.site.name, call.site.position)
        func operand(_ operand: Operand) -> Value { value(of: operand, in: call) ?? .unknown }
        switch effect {
        case .touches(let target):
            let touched: Value = touch(operand(target), member: name, at: position, in: frame)
            if target == .receiver { call.receiver = touched }
            if let number: Int = call.argumentNumber(target) { call.site.arguments[number].value = touched }
        case .inserts(let model, let context):
            insert(operand(model), into: operand(context), member: name, at: position, in: frame)
        case .relates(let first, let second):
            if values.origins(operand(first)).contains(where: { $0.state == .unknown }) {
                touch(operand(first), member: name, at: position, isWriting: true, in: frame)
            }
            relate(operand(first), to: operand(second), member: name, at: position, in: frame)
        case .runsReceiver(let executor):
            let entryPoints: [String] =
                types.nominal(call.receiver.type)?.knownAncestors.flatMap { $0.known?.entryPoints.keys.sorted() ?? [] }
                ?? []
            let work: [Atom] =
                values[call.receiver] + entryPoints.flatMap { functions(Name($0), of: call.receiver, in: frame) }
            run(
                work.filter { if case .sink = $0 { false } else { true } }, with: call.site.arguments.map(\.value),
                on: executor, for: call, in: frame)
        case .calls(let method, let delegate, let executor):
            run(functions(Name(method), of: operand(delegate), in: frame), on: executor, for: call, in: frame)
        case .saves:
            apply(.saved, in: frame)
        case .looksUp(let identifier):
            lookUp(operand(identifier), in: call.receiver, member: name, at: position, frame)
        case .resolves(let reference):
            resolve(operand(reference), in: call.receiver, at: position, frame)
        case .observes(let target):
            observe(operand(target), member: name, at: position, in: frame)
        case .needsActorContext:
            requireActor(for: call.receiver, member: name, at: position, in: frame)
        case .beginsWrite: frame.state.place.isInWrite = true
        case .endsWrite: frame.state.place.isInWrite = false
        case .locks: frame.state.place.isLocked = true
        case .unlocks: frame.state.place.isLocked = false
        case .keeps(let element):
            guard types.nominal(call.receiver.type)?.role == .queue else {
                return keep(operand(element), in: call, frame)
            }
            // A queue that works on another is that one. A property keeps its old value too, so it becomes unknown.
            guard let slot: Slot = call.site.receiverSlot else {
                return keep(values.value(.mainQueue), in: call, frame)
            }
            frame[slot].atoms = asQueue(operand(element), at: position, in: frame).atoms
        case .confines(let target):
            let owned: Value = confine(call.receiver, to: operand(target), at: position, in: frame)
            if call.site.receiverSlot == nil { keep(owned, in: call, frame) }
        case .linksParent:
            guard !call.site.arguments.isEmpty else { break }
            for origin in values.origins(call.receiver) {
                apply(.becameChild(origin.identity), in: frame)
                guard isInProduction, case .made(let site, _) = origin.identity else { continue }
                for parent in values.origins(kept(operand(.argument(0)))) where parents[site]?.contains(parent) != true
                {
                    parents[site, default: []].append(parent)
                }
            }
        case .tests, .runs:
            break
        }
    }

    private func keep(_ element: Value, in call: KnownCall, _ frame: Frame) {
        var isContinuation: Bool = false
        for case .sink(let site) in values[call.receiver] {
            isContinuation = true
            noteWrite(CellWrite(cell: .sink(site), value: element), in: frame)
        }
        guard !isContinuation, values.has(.substantial, element), let target: Expression = call.site.receiverExpression
        else { return }
        add(element, toCollection: target, at: call.site.position, in: frame)
    }
}
