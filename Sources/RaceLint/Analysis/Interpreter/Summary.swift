import RaceLintProgram

/// What one body does, given its inputs and the place that it runs in.
final class Summary {
    var result: Value = .unknown
    /// `self` at the end, with the fields that the body assigned.
    var finalSelf: Value?
    /// The `inout` parameters that end with a confined value, by number.
    var changedParameters: [(number: Int, value: Value)] = []
    var thrown: Value?
    var writes: [CellWrite] = []
    var changes: [Change] = []
    /// Contexts and objects that it made and did not store.
    var made: [Identity] = []
    /// Touches that only a caller can judge or place.
    var uses: [Use] = []
    var violations: [Violation] = []
    /// The contexts whose queue the body itself enters and waits for.
    var enteredContexts: [Identity] = []
    /// It meets nothing confined, so it does the same in every place.
    var isInert: Bool = true

    var callees: [Summary] = []
    var dependents: [Summary] = []
    var isRunning: Bool = true
    /// A recursive call has used the result of the round before.
    var wasAssumed: Bool = false
    var isStale: Bool = false
    var isCollected: Bool = false
}

struct SummaryKey: Hashable {
    let body: BodyID
    /// The receiver, or the closure itself, and then the arguments.
    let inputs: [Value]
    let place: Place
}

/// An assignment that a closure makes to a variable of the function around it, or a value given to a continuation.
struct CellWrite: Hashable {
    enum Cell: Hashable {
        case variable(routine: Int32, Slot)
        case sink(Site)
    }

    let cell: Cell
    let value: Value
}

/// A change of state that reaches every variable with the same value.
enum Change: Hashable {
    case inserted(Identity, into: Origin)
    case claimed(Identity, by: Owner)
    case becameChild(Identity)
    case saved
    case resolved(Site, at: Site)
}
