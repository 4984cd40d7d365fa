import RaceLintProgram

/// An evaluated argument.
struct Actual {
    let label: Name?
    var value: Value
    var isTrailing: Bool = false
    /// Its index, if it is written as a closure.
    var literalClosure: Int32?
    /// The variable, if it is written as one.
    var slot: Slot?
}

struct CallSite {
    let name: Name
    var arguments: [Actual]
    let isAwaited: Bool
    let position: Position
    /// Where a change to the receiver is written back.
    var receiverExpression: Expression?

    var labels: [Name?] { arguments.map(\.label) }

    var receiverSlot: Slot? {
        switch receiverExpression {
        case .local(let slot, _)?: slot
        case .super?: 0
        default: nil
        }
    }

    /// For each parameter, the arguments that it takes. Nil if the call does not fit.
    func matching(_ parameters: [Parameter], takesClosure: (Int) -> Bool) -> [Range<Int>]? {
        var ranges: [Range<Int>] = []
        var next: Int = 0
        for number in parameters.indices {
            let start: Int = next
            let isVariadic: Bool = parameters[number].modifiers.contains(.variadic)
            if next < arguments.count, fits(arguments[next], parameters, number, takesClosure) {
                next += 1
                while isVariadic, next < arguments.count, arguments[next].label == nil, !arguments[next].isTrailing {
                    next += 1
                }
            } else if parameters[number].defaultValue == nil && !isVariadic {
                return nil
            }
            if number == 0 { ranges.reserveCapacity(parameters.count) }
            ranges.append(start..<next)
        }
        return next == arguments.count ? ranges : nil
    }

    private func fits(_ argument: Actual, _ parameters: [Parameter], _ number: Int, _ takesClosure: (Int) -> Bool)
        -> Bool
    {
        guard argument.isTrailing else { return argument.label == parameters[number].label }
        guard takesClosure(number) else { return false }
        // A trailing closure passes over a defaulted parameter when a later one needs it.
        return parameters[number].defaultValue == nil
            || !parameters[(number + 1)...].contains { $0.defaultValue == nil && !labels.contains($0.label ?? "_") }
    }
}
