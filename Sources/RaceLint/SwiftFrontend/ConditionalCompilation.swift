import SwiftSyntax

/// The branches of an `#if` that some build may take.
struct LiveBranches {
    var contents: [IfConfigClauseSyntax.Elements?] = []
    /// Whether one of them is always taken.
    var isExhaustive: Bool = false
}

extension FileLowering {
    func liveBranches(of directive: IfConfigDeclSyntax) -> LiveBranches {
        var branches: LiveBranches = LiveBranches()
        for clause in directive.clauses {
            let value: Bool? = if let condition: ExprSyntax = clause.condition { constant(condition) } else { true }
            if branches.isExhaustive || value == false {
                disabledClauses.insert(clause.position.utf8Offset)
            } else {
                branches.contents.append(clause.elements)
                branches.isExhaustive = value == true
            }
        }
        return branches
    }

    /// Nil when the value depends on the build.
    private func constant(_ condition: ExprSyntax) -> Bool? {
        guard descend(into: condition) else { return nil }
        defer { ascend() }
        switch condition.as(ExprSyntaxEnum.self) {
        case .booleanLiteralExpr(let node):
            return text.string(node.literal) == "true"
        case .integerLiteralExpr(let node):
            return text.string(node.literal) != "0"
        case .prefixOperatorExpr(let node) where text.string(node.operator) == "!":
            return constant(node.expression).map { !$0 }
        case .tupleExpr(let node):
            return node.elements.first.flatMap { constant($0.expression) }
        case .sequenceExpr(let node):
            var alternatives: [[Bool?]] = [[]]
            for element in node.elements {
                if let symbol: BinaryOperatorExprSyntax = element.as(BinaryOperatorExprSyntax.self) {
                    if text.string(symbol.operator) == "||" { alternatives.append([]) }
                } else {
                    alternatives[alternatives.count - 1].append(constant(element))
                }
            }
            if alternatives.contains(where: { $0.allSatisfy { $0 == true } }) { return true }
            return alternatives.allSatisfy { $0.contains(false) } ? false : nil
        default:
            return nil
        }
    }
}
