/// A change to a property seldom changes what its reader does, and then the reader's callers need not run again.
extension Interpreter {
    /// Brings a stale summary's callees up to date, in the order of the calls. True if it still holds.
    func revalidate(_ summary: Summary) -> Bool {
        guard !summary.mustRunAgain, chainDepth < Self.deepestChain else { return false }
        (summary.isStale, summary.isRunning) = (false, true)
        chainDepth += 1
        let call: SummaryKey? = summary.key.flatMap { $0.body.closure < 0 ? $0 : nil }
        if let call { index.routines[Int(call.body.routine)].activeCalls.append(call) }
        let holds: Bool = summary.callees.indices.allSatisfy { position in
            let known: Summary = summary.callees[position]
            guard let current: Summary = refreshed(known.latest),
                current === known || (!current.isRunning && current.hasSameOutcome(as: known))
            else { return false }
            summary.callees[position] = current
            current.dependents.append(summary)
            return true
        }
        if let call { index.routines[Int(call.body.routine)].activeCalls.removeLast() }
        chainDepth -= 1
        (summary.isStale, summary.mustRunAgain, summary.isRunning) = (!holds, !holds, false)
        return holds
    }

    private func refreshed(_ stale: Summary) -> Summary? {
        guard stale.isStale else { return stale }
        guard let key: SummaryKey = stale.key else { return revalidate(stale) ? stale : nil }
        let routine: Routine = index.routines[Int(key.body.routine)]
        guard key.body.closure >= 0 else {
            return routine.activeCalls.count < Self.mostActiveCallsOfWrapper
                ? summarize(routine, inputs: key.inputs, at: key.place) : nil
        }
        guard case .closure(let closure)? = values[key.inputs[0]].first else { return nil }
        return summary(of: closure, arguments: Array(key.inputs.dropFirst()), at: key.place)
    }
}
