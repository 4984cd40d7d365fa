import RaceLintProgram
import SwiftSyntax

extension RepairSource {
    private static let queueEntries: Set<String> = ["perform", "performAndWait"]
    private static let commands: Set<String> = ["save", "reset", "rollback", "delete", "insert", "refreshAllObjects"]
    private static let mostStatements: Int = 100

    /// Wraps a context's uses in its `performAndWait`. `use` is at its member, or at a type that is made in it.
    package func enteringQueue(contextUse use: Position) -> [TextEdit]? {
        guard let token: TokenSyntax = token(at: use),
            let context: NamedValue = NamedValue(
                token.access?.base ?? token.call?.arguments.first { $0.label?.text == "context" }?.expression)
        else { return nil }
        return wrapping(from: context, in: context)
    }

    /// The same for an object that was declared as `let song = context.performAndWait { ... }`.
    package func enteringQueue(objectUse use: Position) -> [TextEdit]? {
        guard let object: NamedValue = NamedValue(token(at: use)?.access?.base), object.binding == .localConstant,
            var value: ExprSyntax = object.declaration?.parent?.parent?.as(PatternBindingSyntax.self)?.initializer?
                .value
        else { return nil }
        while let inner: ExprSyntax = value.as(TryExprSyntax.self)?.expression
            ?? value.as(AwaitExprSyntax.self)?.expression
        {
            value = inner
        }
        guard let call: FunctionCallExprSyntax = value.as(FunctionCallExprSyntax.self),
            call.calleeName.map(Self.queueEntries.contains) == true, let context: NamedValue = NamedValue(call.receiver)
        else { return nil }
        return wrapping(from: object, in: context)
    }

    /// One finding stands for all later uses in its body, so those are wrapped too.
    private func wrapping(from first: NamedValue, in context: NamedValue) -> [TextEdit]? {
        guard let body: Syntax = first.expression.body, let routine: Syntax = body.routine, context.isAlwaysTheSame,
            NamedValue.declarations(in: routine).count(where: { $0.text == context.name }) <= 1,
            // An unwrapped optional, or a weak `self`, would need more than a wrapper.
            context.uses(in: body).allSatisfy({ $0.expression.parent?.is(OptionalChainingExprSyntax.self) != true })
        else { return nil }
        // Two contexts that wait for each other deadlock, as a parent and its child can.
        if body.as(ClosureExprSyntax.self)?.call?.calleeName?.hasPrefix("perform") == true { return nil }
        let owned: Set<String> = [context.name, first.name]
        var edits: [TextEdit] = []
        var done: AbsolutePosition = first.expression.position
        for use in NamedValue.all(in: body)
        where owned.contains(use.name) && use.expression.position >= done && use.expression.body?.id == body.id {
            guard let run: [CodeBlockItemSyntax] = run(around: use.expression, in: body, owned: owned, after: edits),
                let wrapper: [TextEdit] = wrapping(run, in: context.spelling)
            else {
                edits += Self.askingForChanges(use, of: context)
                if edits.isEmpty { return nil }
                continue
            }
            edits += wrapper
            done = run[run.count - 1].endPosition
        }
        return edits
    }

    /// `hasChanges` mostly decides on an early return, which cannot move into a block. Its answer can come out of one.
    private static func askingForChanges(_ use: NamedValue, of context: NamedValue) -> [TextEdit] {
        guard use.name == context.name, let read: MemberAccessExprSyntax = use.expression.member,
            read.declName.baseName.text == "hasChanges"
        else { return [] }
        // A trailing closure is not allowed in a condition.
        return [
            TextEdit(inserting: "\(context.spelling).performAndWait({ ", at: read.span.lowerBound),
            TextEdit(inserting: " })", at: read.span.upperBound),
        ]
    }

    /// The outermost and longest self-contained statements that start with this use, and whose variables die with them.
    private func run(around use: ExprSyntax, in body: Syntax, owned: Set<String>, after edits: [TextEdit])
        -> [CodeBlockItemSyntax]?
    {
        let starts: [CodeBlockItemSyntax] = use.enclosingNodes.prefix { $0.id != body.id }
            .compactMap { $0.as(CodeBlockItemSyntax.self) }.reversed()
        for start in starts where start.span.lowerBound > edits.last?.range.upperBound ?? 0 {
            guard let block: CodeBlockItemListSyntax = start.parent?.as(CodeBlockItemListSyntax.self),
                block.count > 1 || Self.givesNoValue(start)
            else { continue }
            let rest: [CodeBlockItemSyntax] = Array(block.drop { $0.id != start.id })
            var best: [CodeBlockItemSyntax]?
            var declared: Set<String> = []
            for (index, item) in rest.prefix(Self.mostStatements).enumerated() {
                let run: [CodeBlockItemSyntax] = Array(rest[...index])
                guard SelfContained(owned: owned, statements: run).holds else { break }
                let isNeeded: Bool = owned.union(declared).contains(where: item.hasToken)
                if item.item.is(VariableDeclSyntax.self) {
                    declared.formUnion(NamedValue.declarations(in: item).map(\.text))
                }
                let leaks: Bool = rest[(index + 1)...].contains { declared.contains(where: $0.hasToken) }
                if isNeeded && !leaks && declared.isDisjoint(with: owned) { best = run }
            }
            if let best: [CodeBlockItemSyntax] { return best }
        }
        return nil
    }

    /// A block's only statement may be its result.
    private static func givesNoValue(_ item: CodeBlockItemSyntax) -> Bool {
        guard
            var value: ExprSyntax = item.item.as(ExprSyntax.self) ?? item.item.as(ExpressionStmtSyntax.self)?.expression
        else { return true }
        value = value.as(TryExprSyntax.self)?.expression ?? value
        if let branch: IfExprSyntax = value.as(IfExprSyntax.self) { return branch.elseBody == nil }
        return value.as(SequenceExprSyntax.self)?.elements.first?.isWritten
            ?? value.as(FunctionCallExprSyntax.self)?.calleeName.map(commands.contains) ?? false
    }

    private func wrapping(_ run: [CodeBlockItemSyntax], in context: String) -> [TextEdit]? {
        let (first, last): (CodeBlockItemSyntax, CodeBlockItemSyntax) = (run[0], run[run.count - 1])
        let opening: String = (run.contains(where: Self.canThrow) ? "try " : "") + "\(context).performAndWait {"
        let (start, end): (Int, Int) = (first.span.lowerBound, lineEnd(after: last.span.upperBound))
        let tail: Substring = text.string(last.span.upperBound..<end).drop(while: \.isWhitespace)
        guard startsLine(first), tail.isEmpty || tail.hasPrefix("//") else {
            guard lineEnd(after: start) == end else { return nil }
            return [
                TextEdit(inserting: opening + " ", at: start), TextEdit(inserting: " }", at: last.item.span.upperBound),
            ]
        }
        let outer: String = indentation(at: start)
        let around: String = indentation(at: first.parent?.parent?.span.lowerBound ?? 0)
        let step: String = outer.hasPrefix(around) && outer != around ? String(outer.dropFirst(around.count)) : "    "
        let lines: [Int] = (start..<end).filter { bytes[$0] == UInt8(ascii: "\n") && bytes[$0 + 1] != bytes[$0] }
        return [TextEdit(inserting: "\(opening)\n\(outer)\(step)", at: start)]
            + lines.map { TextEdit(inserting: step, at: $0 + 1) } + [TextEdit(inserting: "\n\(outer)}", at: end)]
    }

    private static func canThrow(_ item: CodeBlockItemSyntax) -> Bool {
        item.all(TryExprSyntax.self).contains { attempt in
            attempt.questionOrExclamationMark == nil
                && !attempt.enclosingNodes.prefix { $0.id != item.id }.contains { node in
                    node.is(ClosureExprSyntax.self)
                        || node.is(CodeBlockSyntax.self)
                            && node.parent?.as(DoStmtSyntax.self)?.catchClauses.contains(where: catchesAll) == true
                }
        }
    }

    private static func catchesAll(_ clause: CatchClauseSyntax) -> Bool {
        let words: [String] = clause.catchItems.tokens(viewMode: .sourceAccurate).map(\.text)
        return words.isEmpty || words[0] == "let" && [[], ["as", "NSError"]].contains(Array(words.dropFirst(2)))
    }
}

extension ExprSyntax {
    /// The innermost closure or function.
    fileprivate var body: Syntax? {
        enclosingNodes.first { [.closureExpr, .functionDecl, .initializerDecl, .accessorDecl].contains($0.kind) }
    }
}

extension NamedValue {
    /// A computed property may make a new context each time. An initialiser may not be able to capture `self` yet.
    fileprivate var isAlwaysTheSame: Bool {
        guard binding == .outside else { return isConstant }
        guard expression.enclosing(InitializerDeclSyntax.self) == nil else { return false }
        return expression.enclosing(MemberBlockSyntax.self)?.members.contains { member in
            guard let variable: VariableDeclSyntax = member.decl.as(VariableDeclSyntax.self) else { return false }
            return (variable.bindingSpecifier.text == "let" || variable.modifiers.hasToken("lazy"))
                && variable.bindings.contains { $0.pattern.trimmedDescription == name }
        } ?? false
    }
}
