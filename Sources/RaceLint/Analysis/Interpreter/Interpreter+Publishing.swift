/// How what one call chain stores in a property reaches the others.
extension Interpreter {
    /// After this many changes, only new contexts and models count. That ends the churn of ever larger closures.
    private static let mostChanges: Int = 3
    static let mostStoredClosures: Int = 2

    func noteAssignment(_ value: Value, to property: Property, isInitial: Bool) {
        // A summary that is being made must see one value from start to end.
        if property.readers.isEmpty {
            publish(value, to: property, isInitial: isInitial)
        } else {
            assignments.append((property, value, isInitial))
        }
    }

    /// Returns whether any summary has to be made again.
    func publishAssignments() -> Bool {
        var changed: [Property] = []
        for (property, value, isInitial) in assignments where publish(value, to: property, isInitial: isInitial) {
            if !property.readers.isEmpty { changed.append(property) }
            outdated += property.readers
            property.readers = []
        }
        for property in changed { property.changeCount += 1 }
        assignments = []
        let hasWork: Bool = !outdated.isEmpty
        for summary in outdated { summary.mustRunAgain = true }
        while let summary: Summary = outdated.popLast() {
            guard !summary.isStale else { continue }
            summary.isStale = true
            outdated += summary.dependents
            summary.dependents = []
        }
        for routine in index.routines { routine.summaryCount = 0 }
        return hasWork
    }

    @discardableResult
    private func publish(_ given: Value, to property: Property, isInitial: Bool) -> Bool {
        let value: Value = property.changeCount < Self.mostChanges ? given : values.filter(given) { $0.origin != nil }
        guard !value.atoms.isEmpty else { return false }
        let assigned: Value = joining(property.assigned, value, in: property)
        let reassigned: Value? = isInitial ? property.reassigned : joining(property.reassigned, value, in: property)
        guard assigned != property.assigned || reassigned != property.reassigned else { return false }
        (property.assigned, property.reassigned) = (assigned, reassigned)
        return true
    }

    /// Keeps one value for each closure. A property that many closures go into would mix each with every other's values.
    private func joining(_ known: Value?, _ value: Value, in property: Property) -> Value {
        guard values.has(.callable, value) else { return values.join(known, value) }
        var closures: [ClosureValue] = []
        for case .closure(let closure) in (known.map { values[$0] } ?? []) + values[value] {
            guard
                let same: Int = closures.firstIndex(where: {
                    $0.routine == closure.routine && $0.index == closure.index
                })
            else {
                closures.append(closure)
                continue
            }
            closures[same].captures = zip(closures[same].captures, closure.captures).map { values.join($0, $1) }
        }
        property.hasManyClosures = property.hasManyClosures || closures.count > Self.mostStoredClosures
        let joined: Value = values.join(known, value)
        let others: [Atom] = values[joined].filter { if case .closure = $0 { false } else { true } }
        return Value(
            type: joined.type, atoms: values.set(others + (property.hasManyClosures ? [] : closures.map(Atom.closure))))
    }
}
