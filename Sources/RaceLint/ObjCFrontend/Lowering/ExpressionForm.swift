/// The syntax of an expression. Where one did not type-check, clang keeps only its operands, and the text tells the rest.
enum ExpressionForm {
    case name(String)
    /// The base is nil for `super`.
    case dot(Cursor?, String)
    /// An instance variable or a struct's field. The base is nil for `self`.
    case arrow(Cursor?, String)
    case message
    case call(Cursor, [Cursor])
    case `subscript`(Cursor, Cursor)
    case binary(String, Cursor, Cursor)
    case prefix(String, Cursor)
    /// `++` or `--`.
    case step(Cursor)
    case conditional(Cursor, then: Cursor?, otherwise: Cursor)
    case array
    case dictionary
    case other
}

extension BodyLowering {
    func form(of cursor: Cursor) -> ExpressionForm {
        switch cursor.kind {
        case .selfReference: return .name("self")
        case .reference where !cursor.spelling.isEmpty: return .name(cursor.spelling)
        case .message: return .message
        case .member: return memberForm(cursor)
        case .call, .subscript, .conditional, .binary, .compoundAssignment, .unary, .unexposedExpression, .reference:
            return operatorForm(cursor, operands: cursor.operands)
        default: return .other
        }
    }

    private func memberForm(_ cursor: Cursor) -> ExpressionForm {
        let lastWord: String = text.word(endingAt: cursor.extent.upperBound)
        guard let base: Cursor = cursor.operands.first else {
            return .arrow(nil, cursor.spelling.isEmpty ? lastWord : cursor.spelling)
        }
        let isWrittenOut: Bool = base.extent.upperBound < cursor.extent.upperBound && !base.extent.isEmpty
        let symbol: String = isWrittenOut ? text.token(from: base.extent.upperBound) : ""
        if symbol == "." { return .dot(base, lastWord) }
        let name: String = symbol == "->" || cursor.spelling.isEmpty ? lastWord : cursor.spelling
        if name.isEmpty { return .other }
        return symbol == "->" || name.hasPrefix("_") || lastWord == name ? .arrow(base, name) : .dot(base, name)
    }

    private func operatorForm(_ cursor: Cursor, operands: [Cursor]) -> ExpressionForm {
        let opening: String = text.token(from: cursor.extent.lowerBound)
        guard let first: Cursor = operands.first, let last: Cursor = operands.last else {
            return opening == "@["
                ? .array : opening == "@{" ? .dictionary : isVariable(opening) ? .name(opening) : .other
        }
        let startsWithOperand: Bool = first.extent.lowerBound == cursor.extent.lowerBound
        let hasMore: Bool = first.extent.upperBound < cursor.extent.upperBound
        let symbol: String = startsWithOperand && hasMore ? text.token(from: first.extent.upperBound) : ""
        if cursor.kind == .call || symbol == "(" { return .call(first, Array(operands.dropFirst())) }
        if operands.count == 2, cursor.kind == .subscript || symbol == "[" { return .subscript(first, last) }
        if operands.count > 1, cursor.kind == .conditional || symbol == "?" {
            let hasMiddle: Bool = operands.count == 3 && operands[1].extent != first.extent
            return .conditional(
                first, then: hasMiddle || cursor.kind == .conditional ? operands[1] : nil, otherwise: last)
        }
        if !startsWithOperand, opening == "@[" { return .array }
        if !startsWithOperand, opening == "@{" { return .dictionary }
        if operands.count == 2 { return .binary(symbol, first, last) }
        guard operands.count == 1 else { return .other }
        switch startsWithOperand ? symbol : opening {
        case ".": return .dot(first, text.word(endingAt: cursor.extent.upperBound))
        case "->": return .arrow(first, text.word(endingAt: cursor.extent.upperBound))
        case "++", "--": return .step(first)
        case let other: return .prefix(other, first)
        }
    }
}
