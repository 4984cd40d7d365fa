import RaceLintProgram

/// Singletons that are made by hand on first use.
extension Interpreter {
    /// The outcome of the condition under which a static property is nil and gets its value, if there is one.
    func outcomeThatCreatesOnce(_ conditions: [Condition], then: [Statement], otherwise: [Statement], in frame: Frame)
        -> Bool?
    {
        guard frame.routine.isStatic, conditions.count == 1 else { return nil }
        switch conditions[0] {
        case .match(.unwrap, .name(let name, _, _)):
            return assigns(name, in: otherwise) ? false : nil
        case .test(.operation(.equal, let operands)) where operands.last == .literal(.nil):
            guard case .name(let name, _, _)? = operands.first else { return nil }
            return assigns(name, in: then) ? true : nil
        default:
            return nil
        }
    }

    private func assigns(_ name: Name, in statements: [Statement]) -> Bool {
        statements.contains { if case .expression(.assign(.name(name, _, _), _, _, _)) = $0 { true } else { false } }
    }
}
