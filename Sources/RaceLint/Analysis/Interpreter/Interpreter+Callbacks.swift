import RaceLintFrameworks
import RaceLintProgram

/// Running the closures that a known member is given.
extension Interpreter {
    func run(_ callback: Callback, _ argument: Actual, _ call: inout KnownCall, in frame: Frame) {
        let isPaired: Bool = types.nominal(call.receiver.type) === index.dictionary && call.site.name != "mapValues"
        let arguments: [Value] = callback.arguments.map { yield in
            if isPaired, case .element(.receiver) = yield { return element(of: call.receiver, isPaired: true) }
            return value(of: yield, in: call, frame)
        }
        call.callbackArgument = arguments.first ?? .unknown

        var result: Value?
        if case .here = callback.executor, callback.timing == .blocking, let literal: Int32 = argument.literalClosure {
            // A write begins only after its `await`.
            if call.site.isAwaited && callback.traits.contains(.write) { suspend(frame) }
            let outer: Place = frame.place
            frame.state.place = adding(callback.traits, to: outer)
            let isRepeated: Bool = callback.arguments.contains { if case .element = $0 { true } else { false } }
            frame.loopDepth += isRepeated ? 1 : 0
            result = runInline(literal, arguments: arguments, in: frame)
            frame.loopDepth -= isRepeated ? 1 : 0
            frame.state.place = outer
        } else {
            for atom in values[argument.value] {
                let (callee, place): (Atom, Place) = prepare(
                    atom, callback, isLiteral: argument.literalClosure != nil, call, frame)
                let isCertain: Bool = place.domain != .unknown
                guard
                    var value: Value = self.call(
                        callee, with: arguments, at: place, call.site, isCertain: isCertain, in: frame)
                else { continue }
                if values.has(.confined, value), place != frame.place {
                    value.trail = trails.extending(
                        value.trail, with: frame.step(.flow, call.site.position, call.site.name))
                }
                if call.site.isAwaited {
                    value = returned(
                        value, from: place, through: frame.file.spelling(call.site.name), at: call.site.position,
                        in: frame)
                }
                result = values.join(result, value)
            }
        }
        if callback.arguments.contains(where: { if case .sink = $0 { true } else { false } }) {
            let cell: CellWrite.Cell = .sink(frame.site(call.site.position))
            result = values.join(all: frame.summary.writes.filter { $0.cell == cell }.map(\.value))
            frame.summary.writes.removeAll { $0.cell == cell }
        }
        if let result { call.callbackResult = values.join(call.callbackResult, result) }
    }

    func run(_ work: [Atom], with arguments: [Value] = [], on executor: Executor, for call: KnownCall, in frame: Frame)
    {
        let place: Place = place(of: executor, for: call, in: frame) ?? frame.place
        for atom in work { _ = self.call(atom, with: arguments, at: place, call.site, isCertain: false, in: frame) }
    }

    /// The receiver's own methods of this name, as values.
    func functions(_ name: Name, of receiver: Value, in frame: Frame) -> [Atom] {
        let all: [Routine] =
            types.nominal(receiver.type).map { methods(name, of: $0, isStatic: false, in: frame) } ?? []
        return all.filter { $0.body != nil && $0.owner === all[0].owner }.map {
            .function($0.number, receiver.withoutTrail)
        }
    }

    /// Where a callback runs that is handed over now. Nil if it stays in the caller's domain and thread.
    func place(of executor: Executor, for call: KnownCall, in frame: Frame) -> Place? {
        switch executor {
        case .here: return nil
        case .main: return frame.place.hopping(to: .main)
        case .background: return frame.place.hopping(to: .background)
        case .task: return frame.place.hopping(to: domainOfTask(frame.isolation))
        case .detachedTask: return frame.place.hopping(to: .task)
        case .unknown: return frame.place.hopping(to: .unknown)
        case .queueOfArgument: return frame.place.hopping(to: domain(of: call.callbackArgument))
        case .queueIfContext(let operand):
            let sender: Value = value(of: operand, in: call) ?? .unknown
            return frame.place.hopping(
                to: values[sender].contains { $0.origin != nil && !$0.isModel } ? domain(of: sender) : .unknown)
        case .queue(let operand, let otherwise):
            guard let given: Value = value(of: operand, in: call), values[given] != [.nil] else {
                return place(of: otherwise, for: call, in: frame)
            }
            let queue: Value = asQueue(given, at: call.site.position, in: frame)
            if values[queue].count == 1, case .stream(let place?, _) = values[queue][0] {
                // The stream may have been made on another chain, whose stretches mean nothing here.
                return place.stretch > frame.place.stretch || place == frame.place
                    ? place : frame.place.hopping(to: place.domain)
            }
            return frame.place.hopping(to: domain(of: queue))
        }
    }

    /// `.main` and `.global()` are queues where a queue is expected.
    func asQueue(_ value: Value, at position: Position, in frame: Frame) -> Value {
        guard isImplicitMember(value) else { return value }
        return coerce(value, to: index.dispatchQueue.type, at: position, in: frame)
    }

    /// The domain that a context, model, queue or actor stands for.
    func domain(of value: Value) -> Domain {
        let origins: [Origin] = values.origins(value)
        if !origins.isEmpty {
            if origins.allSatisfy({ $0.owner == .main && $0.identity.isKnown }) { return .main }
            let contexts: [Atom] = origins.map { origin in
                .context(
                    Origin(
                        family: origin.family, identity: origin.identity, owner: origin.owner, isLocal: origin.isLocal))
            }
            return .contextQueue(values.set(contexts))
        }
        let nominal: Nominal? = types.nominal(value.type)
        if let nominal, nominal.kind == .actor { return .actor(nominal.number, isOther: false) }
        if nominal?.name == "MainActor" { return .main }
        let atoms: [Atom] = values[value].filter { !$0.isAbsence }
        let isSerial: (Atom) -> Bool = { if case .serialQueue = $0 { true } else { false } }
        if !atoms.isEmpty {
            if atoms.allSatisfy({ $0 == .mainQueue }) { return .main }
            if atoms.allSatisfy(isSerial) { return .serialQueue(values.set(atoms)) }
            if atoms.allSatisfy({ $0 == .concurrentQueue || isSerial($0) }) { return .background }
        }
        return nominal?.role == .queue ? .unknownQueue : .unknown
    }

    private func domainOfTask(_ isolation: Isolation) -> Domain {
        domain(of: isolation) ?? (isolation == .unknown ? .unknown : .task)
    }

    private func prepare(
        _ atom: Atom, _ callback: Callback, isLiteral: Bool, _ call: KnownCall, _ frame: Frame
    ) -> (callee: Atom, place: Place) {
        var place: Place = place(of: callback.executor, for: call, in: frame) ?? frame.place
        var callee: Atom = atom
        if case .closure(var closure) = atom {
            switch callback.executor {
            case .task, .detachedTask:
                closure.isolation = isolation(ofTask: closure, callback.executor, isLiteral: isLiteral)
                place = frame.place.hopping(to: domainOfTask(closure.isolation))
                place.isConcurrent = frame.loopDepth > 0 && place.domain == .task
            case .here where call.site.isAwaited:
                break
            default:
                if place.domain == .main { closure.isolation = .main }
                if case .unknown = callback.executor, closure.isolation == .nonisolated { closure.isolation = .unknown }
            }
            callee = .closure(closure)
        }
        if callback.timing == .blocking, place != frame.place {
            let destination: Domain = place.domain
            if case .contextQueue(let contexts) = destination {
                frame.summary.enteredContexts += values[contexts].compactMap(\.origin?.identity)
            }
            if destination == .main && frame.place.domain != .main {
                place.held = [frame.place.domain] + frame.place.held
            } else {
                place = frame.place
                if !place.held.contains(destination) && destination != place.domain { place.held.append(destination) }
            }
        } else if callback.timing == .later, case .here = callback.executor {
            place.isInWrite = false
        }
        return (callee, adding(callback.traits, to: place))
    }

    /// A task inherits an actor instance only through a strong `self`, and a detached one inherits nothing.
    private func isolation(ofTask closure: ClosureValue, _ executor: Executor, isLiteral: Bool) -> Isolation {
        guard isLiteral, writtenIsolation(of: closure) == nil else { return closure.isolation }
        if case .detachedTask = executor { return .nonisolated }
        if case .actor(let number) = closure.isolation, index.routines[Int(closure.routine)].owner?.number == number,
            code(of: closure)?.capturesSelfWeakly == true
        {
            return .nonisolated
        }
        return closure.isolation == .caller ? .nonisolated : closure.isolation
    }

    private func adding(_ traits: CallbackTraits, to given: Place) -> Place {
        var place: Place = given
        place.isConcurrent = place.isConcurrent || traits.contains(.concurrent)
        place.isInWrite = place.isInWrite || traits.contains(.write)
        place.isLocked = place.isLocked || traits.contains(.locked)
        return place
    }
}
