import RaceLintProgram
import SwiftSyntax

extension BodyLowering {
    func pattern(_ syntax: PatternSyntax, annotation: TypeAnnotationSyntax?) -> Pattern {
        let inner: Pattern = pattern(syntax)
        return annotation.map { .cast(inner, file.type($0.type)) } ?? inner
    }

    /// Also defines the names that the pattern binds.
    func pattern(_ syntax: PatternSyntax) -> Pattern {
        guard file.descend(into: syntax) else { return .ignore }
        defer { file.ascend() }
        switch syntax.as(PatternSyntaxEnum.self) {
        case .identifierPattern(let node):
            let name: Name = file.name(node.identifier)
            return name == .selfValue ? .ignore : .bind(bind(name))
        case .valueBindingPattern(let node): return pattern(node.pattern)
        case .tuplePattern(let node): return tuple(node.elements.map { pattern($0.pattern) })
        case .isTypePattern(let node): return .cast(.ignore, file.type(node.type))
        case .expressionPattern(let node): return pattern(writtenAs: node.expression)
        default: return .ignore
        }
    }

    /// The parser reads most patterns of a `case` as expressions.
    private func pattern(writtenAs syntax: ExprSyntax) -> Pattern {
        guard file.descend(into: syntax) else { return .ignore }
        defer { file.ascend() }
        switch syntax.as(ExprSyntaxEnum.self) {
        case .patternExpr(let node): return pattern(node.pattern)
        case .discardAssignmentExpr: return .ignore
        case .optionalChainingExpr(let node): return .unwrap(pattern(writtenAs: node.expression))
        case .tupleExpr(let node): return tuple(node.elements.map { pattern(writtenAs: $0.expression) })
        case .memberAccessExpr(let node) where isTypeName(node.base):
            return .enumCase(file.name(node.declName.baseName), [])
        case .functionCallExpr(let node):
            guard let member: MemberAccessExprSyntax = node.calledExpression.as(MemberAccessExprSyntax.self),
                isTypeName(member.base)
            else { break }
            let name: Name = file.name(member.declName.baseName)
            let payload: [Pattern] = node.arguments.map { pattern(writtenAs: $0.expression) }
            return name == "some" && payload.count == 1 ? .unwrap(payload[0]) : .enumCase(name, payload)
        case .sequenceExpr(let node):
            let parts: [ExprSyntax] = Array(node.elements)
            guard parts.count == 3, parts[1].is(UnresolvedAsExprSyntax.self),
                let target: TypeExprSyntax = parts[2].as(TypeExprSyntax.self)
            else { break }
            return .cast(pattern(writtenAs: parts[0]), file.type(target.type))
        default: break
        }
        return .equal(expression(syntax))
    }

    private func tuple(_ elements: [Pattern]) -> Pattern { elements.count == 1 ? elements[0] : .tuple(elements) }

    /// Tells `Kind.song` and `.song` from `item.kind`, which reads a value.
    private func isTypeName(_ base: ExprSyntax?) -> Bool {
        guard let base: ExprSyntax else { return true }
        guard let name: Name = file.lastName(of: base), scopes[name] == nil else { return false }
        return file.unit.spellings[name]?.first { $0 != "_" }?.isLowercase == false
    }
}
