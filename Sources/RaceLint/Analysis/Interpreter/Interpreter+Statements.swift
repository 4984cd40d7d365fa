import RaceLintProgram

extension Interpreter {
    /// Inner loops would take exponential time if each ran twice.
    private static let deepestRepeatedLoop: Int = 3

    /// Returns the value of the last statement, which is that of an `if` or `switch` expression.
    @discardableResult
    func execute(_ statements: [Statement], in frame: Frame) -> Value? {
        var last: Value?
        for statement in statements {
            guard frame.state.isReachable else { return nil }
            last = execute(statement, in: frame)
        }
        return frame.state.isReachable ? last : nil
    }

    func execute(_ statement: Statement, in frame: Frame) -> Value? {
        switch statement {
        case .expression(let expression):
            return evaluateWhole(expression, in: frame)
        case .bind(let pattern, let type, let initial):
            var value: Value = initial.map { evaluateWhole($0, in: frame) } ?? values.value(.nil)
            if let type {
                value = coerce(value, to: index.resolve(type, in: frame.scope), at: initial?.position, in: frame)
            }
            _ = match(pattern, value, in: frame)
        case .bindConcurrently(let pattern, let expression, let position):
            _ = match(pattern, evaluate(expression, movedTo: .task, at: position, in: frame), in: frame)
        case .branch(let conditions, let then, let otherwise):
            var failed: FlowState = assume(conditions, in: frame)
            // Like a `static let`, it runs for whichever caller comes first, so no caller is to blame.
            if let holds: Bool = outcomeThatCreatesOnce(conditions, then: then, otherwise: otherwise, in: frame) {
                if holds { frame.state.place.held.append(.unknown) } else { failed.place.held.append(.unknown) }
            }
            let first: Value? = execute(then, in: frame)
            let afterThen: FlowState = frame.state
            frame.state = failed
            let second: Value? = execute(otherwise, in: frame)
            merge(afterThen, into: &frame.state)
            return second.map { values.join(first, $0) } ?? first
        case .select(let subject, let arms):
            let value: Value = evaluateWhole(subject, in: frame)
            return breakable(in: frame) {
                choose(arms, for: value, isTrusted: isTrusted(subject, in: frame), in: frame)
            }
        case .forEach(let pattern, let sequence, let isAwaited, let body, let position):
            let collection: Value = evaluateWhole(sequence, in: frame)
            touchIfLive(collection, member: nil, at: sequence.position ?? position, in: frame)
            let element: Value = element(of: collection, isPaired: true)
            repeatLoop(in: frame) {
                if isAwaited { suspend(frame) }
                frame.exits.broken = merged(frame.exits.broken, frame.state)
                _ = match(pattern, element, in: frame)
                execute(body, in: frame)
            }
        case .loop(let conditions, let body):
            repeatLoop(in: frame) {
                let failed: FlowState = assume(conditions, in: frame)
                frame.exits.broken = merged(frame.exits.broken, failed)
                execute(body, in: frame)
            }
        case .attempt(let body, let catches):
            attempt(body, catches: catches, in: frame)
        case .deferred(let body):
            let state: FlowState = frame.state
            execute(body, in: frame)
            frame.state = state
        case .alternatives(let branches):
            let start: FlowState = frame.state
            var end: FlowState?
            for branch in branches {
                frame.state = end == nil ? start : keepingBindings(of: frame.state, in: start)
                execute(branch, in: frame)
                end = merged(end, frame.state)
            }
            frame.state = end ?? frame.state
        case .return(let expression, _):
            if let expression {
                let value: Value = evaluateWhole(expression, in: frame)
                if frame.state.isReachable { frame.exits.result = values.join(frame.exits.result, value) }
            }
            leave(to: &frame.exits.state, in: frame)
        case .throw(let expression, _):
            let error: Value = evaluateWhole(expression, in: frame)
            if values.has(.confined, error) { frame.thrown = values.join(frame.thrown, error.withoutTrail) }
            frame.state.isReachable = false
        case .break:
            leave(to: &frame.exits.broken, in: frame)
        case .continue:
            leave(to: &frame.exits.continued, in: frame)
        }
        return nil
    }

    /// Evaluates an expression that stands by itself. Only then has all that its `await` covers been read.
    func evaluateWhole(_ expression: Expression, in frame: Frame) -> Value {
        let value: Value = evaluate(expression, in: frame)
        if frame.didSuspend { suspend(frame) }
        return value
    }

    func merge(_ other: FlowState, into state: inout FlowState) {
        guard other.isReachable else { return }
        guard state.isReachable else {
            state = other
            return
        }
        if state.place != other.place { state.place = judge.commonPlace(state.place, other.place) }
        guard state.locals != other.locals else { return }
        for slot in state.locals.indices where state.locals[slot] != other.locals[slot] {
            // A slot that one path never bound is out of scope there.
            let isUnbound: Bool = state.locals[slot] == .unknown
            state.locals[slot] = isUnbound ? other.locals[slot] : values.join(state.locals[slot], other.locals[slot])
        }
    }

    func merged(_ known: FlowState?, _ other: FlowState) -> FlowState {
        guard var state: FlowState = known else { return other }
        merge(other, into: &state)
        return state
    }

    /// A name that both branches of an `#if` declare may have one slot or two.
    private func keepingBindings(of earlier: FlowState, in start: FlowState) -> FlowState {
        var state: FlowState = start
        for slot in state.locals.indices where state.locals[slot] == .unknown {
            state.locals[slot] = earlier.locals[slot]
        }
        return state
    }

    private func leave(to exit: inout FlowState?, in frame: Frame) {
        exit = merged(exit, frame.state)
        frame.state.isReachable = false
    }

    private func breakable(in frame: Frame, _ run: () -> Value?) -> Value? {
        let outer: FlowState? = frame.exits.broken
        frame.exits.broken = nil
        let value: Value? = run()
        if let broken: FlowState = frame.exits.broken { merge(broken, into: &frame.state) }
        frame.exits.broken = outer
        return value
    }

    /// A second pass sees what the first one changed: a use above an `await` comes after it.
    private func repeatLoop(in frame: Frame, _ pass: () -> Void) {
        let outer: FlowState? = frame.exits.continued
        frame.loopDepth += 1
        _ = breakable(in: frame) {
            let start: FlowState = frame.state
            for isFirst in [true, false] {
                frame.exits.continued = nil
                pass()
                if let continued: FlowState = frame.exits.continued { merge(continued, into: &frame.state) }
                let hasChanged: Bool = zip(start.locals, frame.state.locals).contains { before, after in
                    before != .unknown && before.atoms != after.atoms && values.has(.substantial, after)
                }
                guard isFirst, hasChanged, frame.state.isReachable, frame.loopDepth <= Self.deepestRepeatedLoop
                else { break }
            }
            return nil
        }
        frame.loopDepth -= 1
        frame.exits.continued = outer
    }

    private func choose(_ arms: [Arm], for value: Value, isTrusted: Bool, in frame: Frame) -> Value? {
        var start: FlowState = frame.state
        var end: FlowState?
        var result: Value?
        for arm in arms {
            frame.state = start
            let outcomes: [Bool?] = arm.patterns.map { match($0, value, in: frame) }
            if isTrusted, !outcomes.isEmpty, outcomes.allSatisfy({ $0 == false }) { continue }
            if isTrusted, arm.conditions.isEmpty, outcomes.contains(true) { start.isReachable = false }
            if isTrusted, arm.patterns.count == 1 { trustPayloads(of: arm.patterns[0], in: frame) }
            _ = assume(arm.conditions, in: frame)
            if let last: Value = execute(arm.statements, in: frame) { result = values.join(result, last) }
            end = merged(end, frame.state)
        }
        frame.state = end ?? start
        return result
    }

    private func attempt(_ body: [Statement], catches: [Arm], in frame: Frame) {
        guard !catches.isEmpty else {
            _ = execute(body, in: frame)
            return
        }
        let outer: Value? = frame.thrown
        frame.thrown = nil
        var failed: FlowState = frame.state
        execute(body, in: frame)
        let succeeded: FlowState = frame.state
        let error: Value = frame.thrown ?? .unknown
        frame.thrown = outer
        merge(succeeded, into: &failed)
        frame.state = failed
        _ = choose(catches, for: error, isTrusted: false, in: frame)
        merge(succeeded, into: &frame.state)
    }
}
