import RaceLintProgram
import SwiftSyntax

extension BodyLowering {
    func statement(_ item: CodeBlockItemSyntax.Item, isResult: Bool) -> Statement? {
        if case .expr(let node) = item { return expressionStatement(node, isResult: isResult) }
        if case .stmt(let node) = item { return statement(node, isResult: isResult) }
        if case .decl(let node) = item { file.declare(node, in: context) }
        return nil
    }

    private func statement(_ syntax: StmtSyntax, isResult: Bool) -> Statement? {
        guard file.descend(into: syntax) else { return nil }
        defer { file.ascend() }
        switch syntax.as(StmtSyntaxEnum.self) {
        case .expressionStmt(let node): return expressionStatement(node.expression, isResult: isResult)
        case .returnStmt(let node): return .return(node.expression.map(expression), text.position(of: node))
        case .throwStmt(let node): return .throw(expression(node.expression), text.position(of: node))
        case .guardStmt(let node):
            // The `else` block comes first, as it does not see what the conditions bind.
            let otherwise: [Statement] = block(node.body.statements)
            return .branch(conditions(node.conditions), then: [], otherwise: otherwise)
        case .forStmt(let node): return forEach(node)
        case .whileStmt(let node): return scoped { .loop(conditions(node.conditions), block(node.body.statements)) }
        case .repeatStmt(let node):
            let body: [Statement] = block(node.body.statements)
            return .loop([], body + [.branch([.test(expression(node.condition))], then: [], otherwise: [.break])])
        case .doStmt(let node): return .attempt(block(node.body.statements), catches: node.catchClauses.map(catchArm))
        case .deferStmt(let node): return .deferred(block(node.body.statements))
        case .labeledStmt(let node): return statement(node.statement, isResult: false)
        case .breakStmt: return .break
        case .continueStmt: return .continue
        case .yieldStmt(let node):
            return node.yieldedExpressions.as(ExprSyntax.self).map { .return(expression($0), text.position(of: node)) }
        default: return nil
        }
    }

    /// When the result is an `if` or `switch`, its branches return.
    private func expressionStatement(_ syntax: ExprSyntax, isResult: Bool) -> Statement {
        if let node: IfExprSyntax = syntax.as(IfExprSyntax.self) { return branch(node, isResult: isResult) }
        if let node: SwitchExprSyntax = syntax.as(SwitchExprSyntax.self) { return select(node, isResult: isResult) }
        let value: Expression = expression(syntax)
        guard isResult else { return .expression(value) }
        if case .assign = value { return .expression(value) }
        if syntax.as(SequenceExprSyntax.self)?.elements.first?.is(DiscardAssignmentExprSyntax.self) == true {
            return .expression(value)
        }
        return .return(value, text.position(of: syntax))
    }

    func branch(_ node: IfExprSyntax, isResult: Bool) -> Statement {
        guard file.descend(into: node) else { return .expression(.unknown) }
        defer { file.ascend() }
        let elseBody: IfExprSyntax.ElseBody? = node.elseBody
        let (tests, then): ([Condition], [Statement]) = scoped {
            (conditions(node.conditions), block(node.body.statements, isResult: isResult && elseBody != nil))
        }
        let otherwise: [Statement] =
            switch elseBody {
            case .ifExpr(let next): [branch(next, isResult: isResult)]
            case .codeBlock(let last): block(last.statements, isResult: isResult)
            default: []
            }
        return .branch(tests, then: then, otherwise: otherwise)
    }

    func select(_ node: SwitchExprSyntax, isResult: Bool) -> Statement {
        .select(expression(node.subject), arms(node.cases, isResult: isResult))
    }

    private func arms(_ cases: SwitchCaseListSyntax, isResult: Bool) -> [Arm] {
        guard file.descend(into: cases) else { return [] }
        defer { file.ascend() }
        var result: [Arm] = []
        for element in cases {
            if let node: SwitchCaseSyntax = element.as(SwitchCaseSyntax.self) {
                let items: [(PatternSyntax?, WhereClauseSyntax?)] =
                    node.label.as(SwitchCaseLabelSyntax.self)?.caseItems.map { ($0.pattern, $0.whereClause) } ?? []
                result.append(arm(items, code: node.statements, isResult: isResult))
            } else if let node: IfConfigDeclSyntax = element.as(IfConfigDeclSyntax.self) {
                for case .switchCases(let inner)? in file.liveBranches(of: node).contents {
                    result += arms(inner, isResult: isResult)
                }
            }
        }
        return result
    }

    private func catchArm(_ node: CatchClauseSyntax) -> Arm {
        let items: [(PatternSyntax?, WhereClauseSyntax?)] = node.catchItems.map { ($0.pattern, $0.whereClause) }
        return arm(items.isEmpty ? [(nil, nil)] : items, code: node.body.statements, isResult: false)
    }

    /// A missing pattern binds `error`.
    private func arm(_ items: [(PatternSyntax?, WhereClauseSyntax?)], code: CodeBlockItemListSyntax, isResult: Bool)
        -> Arm
    {
        scoped {
            let patterns: [Pattern] = alternatives(items) { $0.0.map(pattern) ?? .bind(bind(file.implied("error"))) }
            let tests: [Expression] = items.compactMap { $0.1.map { expression($0.condition) } }
            // A `where` belongs to one pattern, so among several it proves nothing about the arm.
            let conditions: [Condition] =
                tests.isEmpty ? [] : [.test(items.count == 1 ? tests[0] : .operation(.other, tests))]
            return Arm(patterns: patterns, conditions: conditions, statements: block(code, isResult: isResult))
        }
    }

    private func forEach(_ node: ForStmtSyntax) -> Statement {
        let sequence: Expression = expression(node.sequence)
        let awaits: Bool = node.awaitKeyword != nil
        if awaits { frame.hasAwait = true }
        return scoped {
            let element: Pattern = pattern(node.pattern, annotation: node.typeAnnotation)
            let filter: Expression? = node.whereClause.map { expression($0.condition) }
            var body: [Statement] = block(node.body.statements)
            if let filter: Expression { body = [.branch([.test(filter)], then: body, otherwise: [])] }
            return .forEach(element, in: sequence, isAwaited: awaits, body, text.position(of: node))
        }
    }

    private func conditions(_ list: ConditionElementListSyntax) -> [Condition] {
        list.map { element in
            switch element.condition {
            case .expression(let node):
                return .test(expression(node))
            case .matchingPattern(let node):
                let value: Expression = expression(node.initializer.value)
                return .match(pattern(node.pattern, annotation: node.typeAnnotation), value)
            case .optionalBinding(let node):
                let value: Expression? =
                    node.initializer.map { expression($0.value) }
                    ?? node.pattern.as(IdentifierPatternSyntax.self).map { reference($0.identifier) }
                return .match(.unwrap(pattern(node.pattern, annotation: node.typeAnnotation)), value ?? .unknown)
            default:
                return .unknown
            }
        }
    }
}
