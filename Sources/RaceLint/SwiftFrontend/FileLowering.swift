import RaceLintProgram
import SwiftSyntax

/// Builds the `SourceUnit` of one file.
final class FileLowering {
    let text: SourceText
    var unit: SourceUnit = SourceUnit(language: .swift)
    /// The offsets of the branches of `#if` that no build takes.
    var disabledClauses: Set<Int> = []
    private var depth: Int = 0

    init(text: SourceText) { self.text = text }

    func name(_ token: TokenSyntax) -> Name { name(at: text.range(of: token)) }

    func name(at range: Range<Int>) -> Name {
        let range: Range<Int> = text.withoutBackticks(range)
        let name: Name = text.bytes.withUnsafeBufferPointer { Name(utf8: UnsafeBufferPointer(rebasing: $0[range])) }
        if unit.spellings.index(forKey: name) == nil { unit.spellings[name] = text.string(range) }
        return name
    }

    /// A name that the source implies but does not spell.
    func implied(_ spelling: String) -> Name {
        let name: Name = Name(spelling)
        if unit.spellings.index(forKey: name) == nil { unit.spellings[name] = spelling }
        return name
    }

    /// Goes deeper into the tree, unless that passes the limit. After a success the caller must `ascend`.
    func descend(into node: some SyntaxProtocol, levels: Int = 1) -> Bool {
        if depth + levels <= SwiftFrontend.depthLimit {
            depth += levels
            return true
        }
        refuse(node, "code is nested or chained deeper than the limit of \(SwiftFrontend.depthLimit) levels")
        return false
    }

    /// Notes that `node` is left out, once in a file for each reason.
    func refuse(_ node: some SyntaxProtocol, _ message: String) {
        guard !unit.problems.contains(where: { $0.message == message }) else { return }
        unit.problems.append(SourceProblem(message: message, position: text.position(of: node)))
    }

    func ascend(levels: Int = 1) { depth -= levels }

    /// Adds a body whose first slots after `self` are `parameters`.
    func addBody(
        in context: DeclarationContext, parameters: [Name] = [], _ statements: (BodyLowering) -> [Statement]
    ) -> BodyIndex {
        let lowering: BodyLowering = BodyLowering(file: self, context: context, parameters: parameters)
        return add(lowering.finish(statements(lowering)))
    }

    func addBody(returning value: ExprSyntax, in context: DeclarationContext) -> BodyIndex {
        addBody(in: context) { [.return($0.expression(value), text.position(of: value))] }
    }

    func lowerTopLevel(_ items: CodeBlockItemListSyntax) {
        let lowering: BodyLowering = BodyLowering(file: self, context: DeclarationContext(), parameters: [])
        let statements: [Statement] = lowering.fileScope(items)
        guard !statements.isEmpty else { return }
        let body: BodyIndex = add(lowering.finish(statements))
        unit.functions.append(FunctionDeclaration(name: implied("<top-level code>"), body: body, position: .start))
    }

    private func add(_ body: Body) -> BodyIndex {
        unit.bodies.append(body)
        return BodyIndex(unit.bodies.count - 1)
    }
}

/// What a declaration takes from those around it.
struct DeclarationContext {
    var parent: TypeIndex?
    /// What an enclosing extension says.
    var access: Modifiers = []
    var isPreview: Bool = false
}

extension Name {
    static let selfValue: Name = "self"
    static let wildcard: Name = "_"
}
