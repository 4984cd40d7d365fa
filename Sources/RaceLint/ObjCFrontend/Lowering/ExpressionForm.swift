/// An expression's syntax. Where one did not type-check, clang keeps only its operands, and the text has the rest.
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
        if cursor.spelling.isEmpty, !isWrittenOut { return memberInMacro(cursor).map { .dot(base, $0) } ?? .other }
        return symbol == "->" || name.hasPrefix("_") || lastWord == name ? .arrow(base, name) : .dot(base, name)
    }

    /// The last name of a chain such as `[Stack shared].context` that is all in a macro's definition.
    private func memberInMacro(_ cursor: Cursor) -> String? {
        guard let start: Int = cursor.spelledStart else { return nil }
        var links: Int = 0
        var link: Cursor = cursor
        while link.kind == .member || link.kind == .unexposedExpression, link.operands.count == 1, links < 8 {
            if link.kind == .member || link.type.isDependent { links += 1 }
            link = link.operands[0]
        }
        var end: Int = text.endOfOperand(from: start)
        for _ in 0..<links {
            guard text.token(from: end) == "." else { return nil }
            end = text.endOfOperand(from: text.startOfToken(from: end) + 1)
        }
        return links > 0 ? text.word(endingAt: end) : nil
    }

    private func symbolInMacro(_ cursor: Cursor, operands: [Cursor]) -> String {
        if cursor.kind == .unexposedExpression, operands[0].kind == .reference, operands[0].type.isCallable {
            return "("
        }
        if operands.count == 1 { return cursor.kind == .unary ? cursor.spelledStart.map(text.token) ?? "" : "" }
        let symbol: String = operands[1].spelledStart.map(text.symbol(before:)) ?? ""
        return symbol == "(" ? "" : symbol
    }

    private func operatorForm(_ cursor: Cursor, operands: [Cursor]) -> ExpressionForm {
        let opening: String = text.token(from: cursor.extent.lowerBound)
        guard let first: Cursor = operands.first, let last: Cursor = operands.last else {
            return opening == "@["
                ? .array : opening == "@{" ? .dictionary : isVariable(opening) ? .name(opening) : .other
        }
        let startsWithOperand: Bool = first.extent.lowerBound == cursor.extent.lowerBound
        let hasMore: Bool = first.extent.upperBound < cursor.extent.upperBound
        var symbol: String = startsWithOperand && hasMore ? text.token(from: first.extent.upperBound) : ""
        if startsWithOperand, cursor.kind != .subscript, !hasMore {
            // All that a macro's definition holds has the extent of the macro's use.
            symbol = symbolInMacro(cursor, operands: operands)
        }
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
        if startsWithOperand, !hasMore, cursor.kind == .unexposedExpression, let name: String = memberInMacro(cursor) {
            return .dot(first, name)
        }
        switch startsWithOperand ? symbol : opening {
        case ".": return .dot(first, text.word(endingAt: cursor.extent.upperBound))
        case "->": return .arrow(first, text.word(endingAt: cursor.extent.upperBound))
        case "++", "--": return .step(first)
        case let other: return .prefix(other, first)
        }
    }
}
