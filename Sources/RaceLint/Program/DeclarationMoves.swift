/// The lines to which an edit inside bodies has moved a file's declarations.
package struct DeclarationMoves {
    private let lines: [Position: Int32]

    /// Nil if the edit has changed a declaration in any other way.
    package init?(from old: SourceUnit, to new: SourceUnit) {
        lines = Dictionary(zip(Self.positions(in: old), Self.positions(in: new).map(\.line))) { first, _ in first }
        guard old.imports == new.imports, old.aliases == new.aliases, old.types.map(moved) == new.types,
            old.functions.map(moved) == new.functions, old.properties.map(moved) == new.properties
        else { return nil }
    }

    package func moved(_ position: Position) -> Position {
        Position(line: lines[position] ?? position.line, column: position.column)
    }

    package func moved(_ type: TypeDeclaration) -> TypeDeclaration {
        var result: TypeDeclaration = type
        (result.position, result.uncheckedSendable) = (moved(type.position), type.uncheckedSendable.map(moved))
        return result
    }

    package func moved(_ function: FunctionDeclaration) -> FunctionDeclaration {
        var result: FunctionDeclaration = function
        result.position = moved(function.position)
        for (number, parameter) in function.parameters.enumerated() {
            result.parameters[number].position = moved(parameter.position)
        }
        return result
    }

    private func moved(_ property: PropertyDeclaration) -> PropertyDeclaration {
        var result: PropertyDeclaration = property
        result.position = moved(property.position)
        return result
    }

    private static func positions(in unit: SourceUnit) -> [Position] {
        let ofTypes: [Position] = unit.types.map(\.position) + unit.types.compactMap(\.uncheckedSendable)
        let ofParameters: [Position] = unit.functions.flatMap(\.parameters).map(\.position)
        return ofTypes + unit.functions.map(\.position) + ofParameters + unit.properties.map(\.position)
    }
}
