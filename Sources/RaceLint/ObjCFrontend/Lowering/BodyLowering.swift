import RaceLintProgram

/// Lowers one body. This file keeps its variables and closures; extensions lower statements, expressions and messages.
final class BodyLowering {
    /// Code nested deeper than this is left out, and so reported as lost.
    static let depthLimit: Int = 120

    enum Variable {
        case local(Slot)
        /// A `static` local.
        case global(Name)
    }

    let builder: UnitBuilder
    /// The class whose method this is.
    let owner: String?
    let isStatic: Bool
    var depth: Int = 0
    /// Arguments that the Swift form of a call has no place for. They are evaluated before their statement.
    var displaced: [Statement] = []

    private var slots: [Name] = []
    private var variables: [String: Variable] = [:]
    private var closures: [Closure] = []
    private var openClosures: [(firstSlot: Slot, captured: Set<Slot>)] = []

    var text: ParsedText { builder.text }

    init(builder: UnitBuilder, owner: String?, isStatic: Bool) {
        self.builder = builder
        self.owner = owner
        self.isStatic = isStatic
        slots = [builder.name("self")]
        if owner != nil { variables["self"] = .local(0) }
    }

    func finish(_ statements: [Statement]) -> Body {
        Body(statements: displaced + statements, closures: closures, slots: slots)
    }

    func declare(_ spelling: String) -> Slot {
        let slot: Slot = temporary(named: spelling.isEmpty ? "_" : spelling)
        variables[spelling] = .local(slot)
        return slot
    }

    /// A slot that no name in the source refers to.
    func temporary(named spelling: String) -> Slot {
        slots.append(builder.name(spelling))
        return Slot(slots.count - 1)
    }

    /// Many methods have a `static` of one name, and a method may have that name too.
    func declareStatic(_ variable: Cursor) {
        let line: Int32 = builder.position(of: variable).line
        let spelling: String = "\(variable.spelling) (line \(line))"
        builder.addGlobal(variable, named: spelling, owner: owner)
        variables[variable.spelling] = .global(builder.name(spelling))
    }

    func isVariable(_ spelling: String) -> Bool { variables[spelling] != nil }

    func variable(_ spelling: String, at position: Position) -> Expression? {
        switch variables[spelling] {
        case .local(let slot): use(slot, at: position)
        case .global(let name): .name(name, isAwaited: false, position)
        case nil: nil
        }
    }

    func use(_ slot: Slot, at position: Position) -> Expression {
        for index in openClosures.indices where slot != 0 && slot < openClosures[index].firstSlot {
            openClosures[index].captured.insert(slot)
        }
        return .local(slot, position)
    }

    func scoped<Value>(_ work: () -> Value) -> Value {
        let outer: [String: Variable] = variables
        defer { variables = outer }
        return work()
    }

    /// Fills in what the closure captures.
    func closure(_ make: () -> Closure) -> Expression {
        let outerDisplaced: [Statement] = displaced
        displaced = []
        openClosures.append((Slot(slots.count), []))
        var closure: Closure = scoped(make)
        closure.captured = openClosures.removeLast().captured.subtracting(closure.captureList.map(\.slot)).sorted()
        closure.statements = displaced + closure.statements
        displaced = outerDisplaced
        closures.append(closure)
        return .closure(Int32(closures.count - 1))
    }

    func block(_ cursor: Cursor) -> Expression {
        builder.meet(.block, at: cursor.extent.lowerBound)
        return closure {
            let parameters: [Cursor] = cursor.children(.parameter)
            let parameterSlots: [Slot] = parameters.map { declare($0.spelling) }
            return Closure(
                parameters: parameters.map { builder.parameter($0, label: nil) }, parameterSlots: parameterSlots,
                statements: cursor.body.map(statements) ?? [], position: start(of: cursor.body ?? cursor))
        }
    }

    func start(of cursor: Cursor) -> Position { text.position(at: cursor.extent.lowerBound) }
}
