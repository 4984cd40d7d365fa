import RaceLintProgram
import SwiftSyntax

extension BodyLowering {
    func call(_ node: FunctionCallExprSyntax) -> Expression {
        let called: ExprSyntax = node.calledExpression
        var callee: Expression = expression(called).asTypeIfCollection
        let all: [Argument] =
            arguments(node.arguments) + trailing(node.trailingClosure, node.additionalTrailingClosures)
        if case .closure = callee, let overload: Int32 = localOverload(of: called, taking: all) {
            callee = mention(overload)
        }
        let position: Position =
            switch callee {
            case .local(_, let position), .name(_, _, let position), .member(_, _, _, let position): position
            case .call(let inner): inner.position
            default: lastNamePosition(called)
            }
        return .call(Call(callee: callee, arguments: all, isAwaited: isAwaited, position: position))
    }

    func subscriptCall(_ node: SubscriptCallExprSyntax) -> Expression {
        guard file.descend(into: node) else { return .unknown }
        defer { file.ascend() }
        let position: Position = text.position(of: node.leftSquare)
        let callee: Expression = .member(
            expression(node.calledExpression), file.implied("subscript"), isAwaited: isAwaited, position)
        let all: [Argument] =
            arguments(node.arguments) + trailing(node.trailingClosure, node.additionalTrailingClosures)
        return .call(Call(callee: callee, arguments: all, isAwaited: isAwaited, position: position))
    }

    func arguments(_ list: LabeledExprListSyntax) -> [Argument] {
        list.map { Argument(label: $0.label.flatMap(file.label), value: expression($0.expression)) }
    }

    func trailing(_ first: ClosureExprSyntax?, _ others: @autoclosure () -> MultipleTrailingClosureElementListSyntax)
        -> [Argument]
    {
        guard let first: ClosureExprSyntax else { return [] }
        return [Argument(value: closure(first), isTrailing: true)]
            + others().map { Argument(label: file.label($0.label), value: closure($0.closure)) }
    }

    private func lastNamePosition(_ callee: ExprSyntax) -> Position {
        let base: ExprSyntax = callee.as(GenericSpecializationExprSyntax.self)?.expression ?? callee
        return base.as(MemberAccessExprSyntax.self).map { text.position(of: $0.declName) } ?? text.position(of: base)
    }

    /// Among local functions of one name, the first whose labels fit.
    private func localOverload(of callee: ExprSyntax, taking arguments: [Argument]) -> Int32? {
        guard let token: TokenSyntax = callee.as(DeclReferenceExprSyntax.self)?.baseName,
            case .functions(let overloads)? = scopes[file.name(token)], overloads.count > 1
        else { return nil }
        return overloads.first { overload in
            var rest: ArraySlice<Argument> = arguments[...]
            for parameter in closures[Int(overload)].parameters {
                if let next: Argument = rest.first, next.isTrailing || next.label == parameter.label {
                    rest.removeFirst()
                } else if parameter.defaultValue == nil {
                    return false
                }
            }
            return rest.isEmpty
        }
    }
}
