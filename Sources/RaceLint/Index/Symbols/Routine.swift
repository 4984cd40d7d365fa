import RaceLintFrameworks
import RaceLintProgram

/// Anything with a body that can be run: a function, an accessor, an initial value or a default argument.
package final class Routine: @unchecked Sendable {
    package enum Kind: Sendable { case function, getter, setter, initialValue, defaultArgument }

    package let number: Int32
    package let kind: Kind
    package internal(set) var declaration: FunctionDeclaration
    package let scope: Scope
    package internal(set) var body: Body?
    package let hasBody: Bool
    /// It or its type has generic parameters.
    package let isGeneric: Bool
    let visibility: Scope.Visibility
    package let key: DeclarationKey
    /// Of its name.
    package let site: Site
    package internal(set) var isolation: Isolation = .nonisolated
    package internal(set) var signature: Signature = Signature(parameters: [], result: .unknown)
    /// By the number of their parameter. Empty if none has one.
    package internal(set) var defaultArguments: [DefaultArgument?] = []
    /// Where a framework calls it, if a table says that one does.
    package internal(set) var entryPoint: Executor?

    init(number: Int32, kind: Kind, declaration: FunctionDeclaration, scope: Scope, key: DeclarationKey, site: Site) {
        (self.key, self.site) = (key, site)
        self.number = number
        self.kind = kind
        self.declaration = declaration
        self.scope = scope
        body = declaration.body.map { scope.file.unit.bodies[Int($0)] }
        (hasBody, visibility) = (declaration.body != nil, Scope.Visibility(in: scope, declaration.modifiers))
        isGeneric = !declaration.generics.isEmpty || scope.nominal?.isGeneric == true
    }

    package var name: Name { declaration.name }
    package var owner: Nominal? { scope.nominal }
    package var isStatic: Bool { declaration.modifiers.contains(.static) }
    package var isAsync: Bool { declaration.modifiers.contains(.async) }
    package var isInitializer: Bool { name == .initializer }
    package var isTestSupport: Bool { visibility.isTestSupport }
    package var file: IndexedFile { scope.file }
    package var slotCount: Int { max(body?.slots.count ?? 0, declaration.parameters.count + 1, 2) }
    /// A framework calls it on the queue of the object that it belongs to.
    package var isCalledOnItsOwnQueue: Bool { if case .queue(.receiver, _)? = entryPoint { true } else { false } }

    package func site(_ position: Position) -> Site {
        Site(anchor: site.anchor, lineOffset: position.line - declaration.position.line, column: position.column)
    }

    /// Nil for a number from before an edit that has removed the closure.
    package func closure(_ number: Int32) -> Closure? {
        body?.closures.indices.contains(Int(number)) == true ? body?.closures[Int(number)] : nil
    }

    package var title: String {
        let member: String = isInitializer ? "init" : scope.file.spelling(name)
        return owner.map { "\($0.spelling).\(member)" } ?? member
    }

    package func hasLabels(of other: Routine) -> Bool {
        declaration.parameters.elementsEqual(other.declaration.parameters) { $0.label == $1.label }
    }
}

package enum DefaultArgument: Sendable {
    case literal(Literal)
    case computed(by: Routine)
}

package struct Signature: Sendable {
    package let parameters: [TypeID]
    package let result: TypeID
}
