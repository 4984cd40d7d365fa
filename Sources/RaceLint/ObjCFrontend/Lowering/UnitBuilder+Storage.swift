import RaceLintProgram

/// A property with a written accessor becomes what Swift needs for that: a computed one over a stored `_name`.
extension UnitBuilder {
    func noteStorage(of implementation: Cursor) {
        let owner: String = implementation.spelling
        for accessor in implementation.children(.synthesize) {
            if let variable: Cursor = accessor.children.last { synthesized[variable.spelling] = accessor.spelling }
        }
        for method in implementation.children(.instanceMethod) where method.body != nil {
            switch classes.member(method.spelling, of: owner, isStatic: false) {
            case .getter(let property), .setter(let property):
                customProperties[owner, default: [:]][property.name] = false
            case .method, nil: break
            }
        }
    }

    /// Also writes the accessor that the compiler would synthesise.
    func addSeparateStorage() {
        for (index, property) in unit.properties.enumerated() where property.getter != nil || !property.setters.isEmpty
        {
            guard let parent: TypeIndex = property.parent, !property.modifiers.contains(.static),
                let owner: String = unit.spellings[unit.types[Int(parent)].path[0]],
                let spelling: String = unit.spellings[property.name], customProperties[owner]?[spelling] == true
            else { continue }
            let position: Position = property.position
            let stored: Name = name("_" + spelling)
            let storage: Expression = .member(.local(0, position), stored, isAwaited: false, position)
            unit.properties.append(
                PropertyDeclaration(name: stored, parent: parent, type: property.type, position: position))
            if property.getter == nil {
                let read: BodyIndex = add(Body(statements: [.return(storage, position)], slots: [name("self")]))
                unit.properties[index].getter = read
            } else if property.setters.isEmpty {
                let store: Expression = .assign(storage, .local(1, position), isCompound: false, position)
                let write: BodyIndex = add(
                    Body(statements: [.expression(store)], slots: [name("self"), name("newValue")]))
                unit.properties[index].setters = [write]
            }
        }
    }
}
