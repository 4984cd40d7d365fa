import SwiftSyntax
import SwiftSyntaxBuilder
import SwiftSyntaxMacros

var providedMacros: [any Macro.Type] { [ModelMacro.self, PersistedMacro.self] }

/// Has the shape of SwiftData's `@Model`: each stored property becomes accessors that call `getValue` and `setValue`.
enum ModelMacro: MemberMacro, MemberAttributeMacro, ExtensionMacro {
    static func expansion(
        of node: AttributeSyntax, providingMembersOf declaration: some DeclGroupSyntax,
        conformingTo protocols: [TypeSyntax], in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        let type: String = declaration.as(ClassDeclSyntax.self)?.name.text ?? ""
        let schema: [String] = declaration.memberBlock.members.compactMap { persistedName(of: $0.decl) }
            .map { "Schema.PropertyMetadata(name: \"\($0)\", keypath: \\\(type).\($0))" }
        return [
            "let persistentBackingData = BackingData()",
            "private let _$observationRegistrar = ObservationRegistrar()",
            "static var schemaMetadata: [Schema.PropertyMetadata] { [\(raw: schema.joined(separator: ", "))] }",
        ]
    }

    static func expansion(
        of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
        providingAttributesFor member: some DeclSyntaxProtocol, in context: some MacroExpansionContext
    ) -> [AttributeSyntax] {
        persistedName(of: member) == nil ? [] : ["@_PersistedProperty"]
    }

    static func expansion(
        of node: AttributeSyntax, attachedTo declaration: some DeclGroupSyntax,
        providingExtensionsOf type: some TypeSyntaxProtocol, conformingTo protocols: [TypeSyntax],
        in context: some MacroExpansionContext
    ) throws -> [ExtensionDeclSyntax] {
        try protocols.map { try ExtensionDeclSyntax("extension \(type): \($0) {}") }
    }
}

enum PersistedMacro: AccessorMacro, PeerMacro {
    static func expansion(
        of node: AttributeSyntax, providingAccessorsOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [AccessorDeclSyntax] {
        guard let name: String = persistedName(of: declaration),
            let type: String = context.lexicalContext.first?.as(ClassDeclSyntax.self)?.name.text
        else { return [] }
        let value: String = declaration.description.contains("transformable") ? "TransformableValue" : "Value"
        return [
            """
            @storageRestrictions(accesses: persistentBackingData, initializes: _\(raw: name))
            init(initialValue) {
                persistentBackingData.write(\\\(raw: type).\(raw: name), initialValue)
                _\(raw: name) = ()
            }
            """,
            """
            get {
                _$observationRegistrar.access(self, keyPath: \\.\(raw: name))
                return self.get\(raw: value)(forKey: \\.\(raw: name))
            }
            """,
            """
            set {
                _$observationRegistrar.withMutation(of: self, keyPath: \\.\(raw: name)) {
                    self.set\(raw: value)(forKey: \\.\(raw: name), to: newValue)
                }
            }
            """,
        ]
    }

    static func expansion(
        of node: AttributeSyntax, providingPeersOf declaration: some DeclSyntaxProtocol,
        in context: some MacroExpansionContext
    ) -> [DeclSyntax] {
        persistedName(of: declaration).map { ["private var _\(raw: $0): Void"] } ?? []
    }
}

private func persistedName(of member: some DeclSyntaxProtocol) -> String? {
    guard let variable: VariableDeclSyntax = member.as(VariableDeclSyntax.self),
        variable.bindingSpecifier.text == "var", variable.bindings.first?.accessorBlock == nil
    else { return nil }
    return variable.bindings.first?.pattern.trimmedDescription
}
