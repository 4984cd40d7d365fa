import RaceLintIndex
import RaceLintProgram

/// What need not be followed. Most code never meets a confined value, and one summary then serves all its callers.
struct Relevance: EvaluationStep {
    let frame: Frame

    /// The summary for an unknown caller, if these inputs can add nothing to it.
    func sharedSummary(of routine: Routine, inputs: [Value]) -> Summary? {
        let mayPassOn: Bool = routine.isInitializer || routine.kind == .setter
        if mayPassOn, inputs.contains(where: leavesChoiceOfQueueToCallee) { return nil }
        for (number, input) in inputs.enumerated() where values.has(.substantial, input) {
            let isOpaque: Bool = shapes.isObject(input) && (number == 0 || !mayPassOn)
            guard isOpaque || values[input].allSatisfy({ $0.isAbsence || $0.closure != nil }) else { return nil }
        }
        let root: Summary = frame.callees.rootSummary(of: routine)
        guard root.isInert, root.result.type != .unknown || !needsCallersTypes(routine, inputs) else { return nil }
        return inputs.allSatisfy {
            withoutInertClosures($0).atoms.isEmpty || shapes.isObject($0) || !values.has(.callable, $0)
        } ? root : nil
    }

    /// A test that stays on its thread, and exchanges no value with the app's code, is to blame for nothing in there.
    /// All that it may notice is a save.
    func leavesTestBlameless(_ routine: Routine, inputs: [Value], at place: Place) -> Bool {
        guard !routine.isTestSupport, !routine.isInitializer, !domains.isOffMain(place.domain), place.held.isEmpty,
            routine.declaration.result == nil || types.nominal(routine.signature.result)?.role == .value,
            inputs.allSatisfy({ shapes.isObject($0) || !values.has([.confined, .callable], $0) })
        else { return false }
        let root: Summary = frame.callees.rootSummary(of: routine)
        return !root.isInert && !values.has(.confined, root.finalSelf ?? .unknown)
    }

    /// The value of a default argument that is the same wherever it is evaluated.
    func constant(givenBy provider: Routine) -> Value? {
        guard frame.callees.bound(onRunning: provider, isWrapper: false) == nil else { return nil }
        let root: Summary = frame.callees.rootSummary(of: provider)
        guard root.isInert, !values.has([.confined, .callable], root.result) else { return nil }
        frame.depend(on: root)
        return root.result
    }

    /// An argument, less the closures that no callee can give a confined value.
    func passed(_ value: Value) -> Value {
        guard values.has(.callable, value), types.function(value.type)?.parameters.allSatisfy(isPlain) == true else {
            return value
        }
        return withoutInertClosures(value)
    }

    /// Given no queue, or no session that has one, the callee picks its own.
    private func leavesChoiceOfQueueToCallee(_ input: Value) -> Bool {
        guard values[input] == [.nil], let nominal: Nominal = types.nominal(input.type) else { return false }
        return nominal.role == .queue || (nominal.known != nil && nominal.role == .plain)
    }

    private func isPlain(_ type: TypeID) -> Bool {
        if case .tuple(let parts, _) = types.form(type) { return parts.allSatisfy(isPlain) }
        guard let nominal: Nominal = types.nominal(type), nominal.family == nil, nominal.kind != .protocol else {
            return false
        }
        let arguments: [TypeID] = types.arguments(type)
        return arguments.isEmpty
            ? !nominal.isCollection && !nominal.isGeneric : arguments.allSatisfy(isPlain)
    }

    /// A closure that meets nothing confined does the same wherever it runs.
    func withoutInertClosures(_ value: Value) -> Value {
        guard values.has(.callable, value), let function: FunctionType = types.function(value.type) else {
            return value
        }
        return values.filter(value) { atom in
            guard var closure: ClosureValue = atom.closure else { return !atom.isAbsence }
            // Another closure may yet put a model into a variable that they share.
            if closure.captures.dropFirst().contains(where: mayBeFilled) || capturesConfinedValue(closure) {
                return true
            }
            // One run serves for all the places in which it is made.
            (closure.domain, closure.stretch) = (.unknown, 0)
            let site: Site = index.routines[Int(closure.routine)].site(
                frame.closures.code(of: closure)?.position ?? .start)
            let arguments: [Value] = function.parameters.map {
                shapes.unknownValue(of: $0, at: site, stretch: 0)
            }
            guard
                let summary: Summary = frame.closures.summary(
                    of: closure, arguments: arguments, at: Place(domain: .unknown))
            else { return false }
            guard summary.isInert, !values.has(.substantial, summary.result),
                !summary.writes.contains(where: { values.has(.substantial, $0.value) })
            else { return true }
            // A generic parameter may turn out to be a model.
            let mayUseParameter: Bool = !summary.effects.checks.isEmpty || !summary.effects.closures.isEmpty
            if mayUseParameter, function.parameters.contains(.unknown) { return true }
            frame.depend(on: summary, link: .tentative)
            return false
        }
    }

    /// Itself, or through a closure that it wraps.
    private func capturesConfinedValue(_ closure: ClosureValue) -> Bool {
        closure.captures.dropFirst().contains { capture in
            values.has(.confined, capture)
                && values[capture].contains { $0.origin != nil || $0.closure.map(capturesConfinedValue) == true }
        }
    }

    private func mayBeFilled(_ variable: Value) -> Bool {
        !variable.atoms.isEmpty && values[variable].allSatisfy(\.isAbsence)
            && types.confinedNominal(in: variable.type) != nil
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
