import RaceLintProgram

/// What need not be followed. Most code never meets a confined value, and one summary then serves all its callers.
extension Interpreter {
    /// The summary for an unknown caller, if these inputs can add nothing to it.
    func sharedSummary(of routine: Routine, inputs: [Value], in frame: Frame) -> Summary? {
        let mayPassOn: Bool = routine.isInitializer || routine.kind == .setter
        if mayPassOn, inputs.contains(where: { values[$0] == [.nil] && types.nominal($0.type)?.role == .queue }) {
            return nil
        }
        for (number, input) in inputs.enumerated() where values.has(.substantial, input) {
            let isOpaque: Bool = isObject(input) && (number == 0 || !mayPassOn)
            guard isOpaque || values[input].allSatisfy({ $0.isAbsence || closure(in: $0) != nil }) else { return nil }
        }
        let root: Summary = rootSummary(of: routine)
        if root.isRunning { root.wasAssumed = true }
        guard root.isInert, root.result.type != .unknown || !needsCallersTypes(routine, inputs) else { return nil }
        return inputs.allSatisfy {
            withoutInertClosures($0, in: frame).atoms.isEmpty || isObject($0) || !values.has(.callable, $0)
        } ? root : nil
    }

    /// An argument, less the closures that no callee can give a confined value.
    func passed(_ value: Value, in frame: Frame) -> Value {
        guard values.has(.callable, value), types.function(value.type)?.parameters.allSatisfy(isPlain) == true else {
            return value
        }
        return withoutInertClosures(value, in: frame)
    }

    private func isPlain(_ type: TypeID) -> Bool {
        if case .tuple(let parts, _) = types.form(type) { return parts.allSatisfy(isPlain) }
        guard let nominal: Nominal = types.nominal(type), nominal.family == nil, nominal.kind != .protocol else {
            return false
        }
        let arguments: [TypeID] = types.arguments(type)
        return arguments.isEmpty
            ? !nominal.isCollection && nominal.primary?.generics.isEmpty != false : arguments.allSatisfy(isPlain)
    }

    /// A closure that meets nothing confined does the same wherever it runs.
    func withoutInertClosures(_ value: Value, in frame: Frame) -> Value {
        guard values.has(.callable, value), let function: FunctionType = types.function(value.type) else {
            return value
        }
        return values.filter(value) { atom in
            guard let closure: ClosureValue = closure(in: atom) else { return !atom.isAbsence }
            let site: Site = Site(
                file: index.routines[Int(closure.routine)].site.file, position: code(of: closure)?.position ?? .start)
            let arguments: [Value] = function.parameters.map {
                unknownValue(of: $0, at: site, stretch: closure.stretch)
            }
            guard
                let summary: Summary = summary(
                    of: closure, arguments: arguments, at: Place(domain: .unknown, stretch: closure.stretch))
            else { return false }
            guard summary.isInert, !values.has(.substantial, summary.result),
                !summary.writes.contains(where: { values.has(.substantial, $0.value) })
            else { return true }
            depend(on: summary, in: frame)
            return false
        }
    }

    /// An instance of a class that is not itself confined.
    func isObject(_ value: Value) -> Bool {
        guard let nominal: Nominal = types.nominal(value.type), nominal.family == nil,
            nominal.kind == .class || nominal.kind == .actor
        else { return false }
        return nominal.primary?.generics.isEmpty == true && values[value].allSatisfy { $0.isInstance || $0.isAbsence }
    }

    private func closure(in atom: Atom) -> ClosureValue? {
        if case .closure(let closure) = atom { closure } else { nil }
    }

    /// Whether a result of unknown type may be better known for this call.
    private func needsCallersTypes(_ routine: Routine, _ inputs: [Value]) -> Bool {
        guard routine.declaration.result != nil else { return false }
        return inputs.contains { input in
            values[input].contains(where: \.isCallable) || types.confinedNominal(in: input.type) != nil
                || types.instance(ofMetatype: input.type) != nil
        }
    }
}
