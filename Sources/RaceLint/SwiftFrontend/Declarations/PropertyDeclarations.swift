import RaceLintProgram
import SwiftSyntax

struct Accessors {
    struct Setter {
        /// `newValue`, `oldValue` or the name written in its place.
        var value: Name
        var code: CodeBlockItemListSyntax
        var position: Position
    }

    var getter: CodeBlockItemListSyntax?
    var setters: [Setter] = []
    var modifiers: Modifiers = []
}

extension FileLowering {
    func declareProperties(_ node: VariableDeclSyntax, in context: DeclarationContext) {
        var shared: PropertyDeclaration = PropertyDeclaration(
            name: .wildcard, parent: context.parent, attributes: attributes(node.attributes),
            modifiers: modifiers(node.modifiers, in: context), position: .start)
        if text.string(node.bindingSpecifier) == "let" { shared.modifiers.insert(.constant) }
        for (binding, type) in typedBindings(of: node) {
            var property: PropertyDeclaration = shared
            property.type = type
            property.initializer = binding.initializer.map { addBody(returning: $0.value, in: context) }
            let accessors: Accessors = accessors(binding.accessorBlock)
            property.modifiers.formUnion(accessors.modifiers)
            property.getter = accessors.getter.map { code in addBody(in: context) { $0.block(code, isResult: true) } }
            property.setters = accessors.setters.map { setter in
                addBody(in: context, parameters: [setter.value]) { $0.block(setter.code) }
            }
            add(property, for: binding.pattern, in: context)
        }
    }

    /// In `var a, b: Int`, both have the type.
    func typedBindings(of node: VariableDeclSyntax) -> [(PatternBindingSyntax, TypeReference?)] {
        var result: [(PatternBindingSyntax, TypeReference?)] = node.bindings.map { binding in
            (binding, binding.typeAnnotation.map { type($0.type) })
        }
        for index in result.indices.dropLast().reversed()
        where result[index].1 == nil && result[index].0.initializer == nil {
            result[index].1 = result[index + 1].1
        }
        return result
    }

    /// The value of `let (a, b)` goes into a hidden property, from which `a` and `b` take their parts.
    private func add(_ whole: PropertyDeclaration, for pattern: PatternSyntax, in context: DeclarationContext) {
        var property: PropertyDeclaration = whole
        let position: Position = text.position(of: pattern)
        property.position = position
        guard let tuple: TuplePatternSyntax = pattern.as(TuplePatternSyntax.self) else {
            property.name = pattern.as(IdentifierPatternSyntax.self).map { name($0.identifier) } ?? implied("_")
            unit.properties.append(property)
            return
        }
        property.name = implied("<tuple at \(position.line):\(position.column)>")
        if property.initializer != nil { unit.properties.append(property) }
        let source: Expression = .name(property.name, isAwaited: false, position)
        for (index, element) in tuple.elements.enumerated() {
            var part: PropertyDeclaration = whole
            part.type = nil
            if case .tuple(let types, _)? = whole.type, index < types.count { part.type = types[index] }
            if whole.initializer != nil {
                let value: Expression = .member(source, implied(String(index)), isAwaited: false, position)
                part.initializer = addBody(in: context) { _ in [.return(value, position)] }
            }
            add(part, for: element.pattern, in: context)
        }
    }

    func accessors(_ block: AccessorBlockSyntax?) -> Accessors {
        guard let content: AccessorBlockSyntax.Accessors = block?.accessors else { return Accessors() }
        guard case .accessors(let list) = content else {
            return Accessors(getter: content.as(CodeBlockItemListSyntax.self))
        }
        var result: Accessors = Accessors()
        for accessor in list {
            if accessor.effectSpecifiers?.asyncSpecifier != nil { result.modifiers.insert(.async) }
            guard let code: CodeBlockItemListSyntax = accessor.body?.statements else { continue }
            switch text.string(accessor.accessorSpecifier) {
            case "get", "_read", "read", "unsafeAddress":
                result.getter = code
            case let kind:
                let value: Name =
                    accessor.parameters.map { name($0.name) } ?? implied(kind == "didSet" ? "oldValue" : "newValue")
                result.setters.append(Accessors.Setter(value: value, code: code, position: text.position(of: accessor)))
            }
        }
        return result
    }
}
