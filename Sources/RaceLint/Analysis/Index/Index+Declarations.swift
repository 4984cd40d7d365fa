import RaceLintFrameworks
import RaceLintProgram

extension Index {
    /// Returns a scope for each of the file's types and extensions, and last the file's own.
    func declareTypes(in file: SourceFile) -> [Scope] {
        let fileScope: Scope = Scope(file: file)
        var scopes: [Scope] = []
        for declaration in file.file.unit.types {
            let parent: Scope = declaration.parent.map { scopes[Int($0)] } ?? fileScope
            let scope: Scope = Scope(
                file: file, parent: parent, declaration: declaration, generics: declaration.generics,
                isPreview: declaration.modifiers.contains(.preview))
            scopes.append(scope)
            guard declaration.kind != .extension, let name: Name = declaration.path.last else { continue }
            let nominal: Nominal = types.makeNominal(file.spelling(name))
            nominal.primary = scope
            nominal.known = taughtTypes[name]
            scope.nominal = nominal
            if declaration.parent == nil {
                topLevelTypes[name, default: []].append(.nominal(nominal))
            } else {
                parent.nominal?.nested[name] = .nominal(nominal)
            }
        }
        for alias in file.file.unit.aliases {
            let scope: Scope = alias.parent.map { scopes[Int($0)] } ?? fileScope
            let symbol: TypeSymbol = .alias(Alias(target: alias.target, scope: scope))
            if alias.parent == nil {
                topLevelTypes[alias.name, default: []].append(symbol)
            } else {
                scope.nominal?.nested[alias.name] = symbol
            }
        }
        return scopes + [fileScope]
    }

    /// `extension A.B` may need a type that another extension of `A` declares, so shorter paths go first, and
    /// extensions of aliases, which can lead anywhere, last.
    func attachExtensions(_ scopes: [[Scope]]) {
        var pending: [(scope: Scope, siblings: [Scope], number: Int, rank: Int)] = []
        for siblings in scopes {
            for (number, scope) in siblings.enumerated() {
                guard let declaration: TypeDeclaration = scope.declaration, declaration.kind == .extension else {
                    continue
                }
                let isAlias: Bool = (topLevelTypes[declaration.path[0]] ?? []).contains {
                    if case .alias = $0 { true } else { false }
                }
                pending.append((scope, siblings, number, declaration.path.count + (isAlias ? 100 : 0)))
            }
        }
        for (scope, siblings, number, _) in pending.sorted(by: { $0.rank < $1.rank }) {
            guard let declaration: TypeDeclaration = scope.declaration, let parent: Scope = scope.parent,
                let nominal: Nominal = types.nominal(resolve(.named(declaration.path, arguments: []), in: parent))
            else { continue }
            scope.nominal = nominal
            nominal.extensions.append(scope)
            for child in siblings[number...].dropFirst().prefix(while: { $0.declaration?.parent != nil }) {
                guard child.parent === scope, let inner: Nominal = child.nominal else { continue }
                if nominal.nested[inner.name] == nil || !scope.isTestSupport {
                    nominal.nested[inner.name] = .nominal(inner)
                }
            }
            for alias in scope.file.file.unit.aliases where alias.parent == TypeIndex(number) {
                if nominal.nested[alias.name] == nil {
                    nominal.nested[alias.name] = .alias(Alias(target: alias.target, scope: scope))
                }
            }
        }
    }

    func declareMembers(of file: SourceFile, scopes: [Scope]) {
        func scope(_ parent: TypeIndex?, _ modifiers: Modifiers, _ generics: [GenericParameter] = []) -> Scope {
            let outer: Scope = scopes[parent.map(Int.init) ?? scopes.count - 1]
            guard !generics.isEmpty || modifiers.contains(.preview) else { return outer }
            return Scope(
                file: file, parent: outer, nominal: outer.nominal, declaration: outer.declaration, generics: generics,
                isPreview: modifiers.contains(.preview))
        }
        for function in file.file.unit.functions {
            let routine: Routine = makeRoutine(
                .function, function, in: scope(function.parent, function.modifiers, function.generics))
            noteMovedAutoclosures(of: routine)
            if function.parent == nil {
                globalFunctions[function.name, default: []].append(routine)
            } else {
                routine.owner?.methods[function.name, default: []].append(routine)
                routine.owner?.orderedMethods.append(routine)
                routine.owner?.methodLanguages.insert(file.file.unit.language)
                if routine.owner?.primary?.isTestSupport == true {
                    for ancestor in routine.owner?.ancestors.dropFirst() ?? []
                    where ancestor.primary?.isTestSupport == false { ancestor.mockedMethods.insert(function.name) }
                }
                if routine.body != nil, !routine.isStatic, !routine.scope.isTestSupport {
                    methodsByName[function.name, default: []].append(routine)
                }
            }
        }
        for declaration in file.file.unit.properties {
            declare(declaration, in: scope(declaration.parent, declaration.modifiers))
        }
    }

    func makeRoutine(_ kind: Routine.Kind, _ declaration: FunctionDeclaration, in scope: Scope) -> Routine {
        let routine: Routine = Routine(
            number: Int32(routines.count), kind: kind, declaration: declaration, scope: scope)
        routines.append(routine)
        return routine
    }

    private func noteMovedAutoclosures(of routine: Routine) {
        for (number, parameter) in routine.declaration.parameters.enumerated() where !routine.scope.isTestSupport {
            var attributes: [Name] = parameter.attributes.map(\.name)
            if case .function(_, _, _, let written) = parameter.type { attributes += written }
            guard attributes.contains("autoclosure"),
                attributes.contains("escaping")
                    || routine.body?.closures.contains(where: { $0.captured.contains(Slot(number + 1)) }) != false
            else { continue }
            movedAutoclosures[routine.name, default: []].insert(parameter.label)
        }
    }

    private func declare(_ declaration: PropertyDeclaration, in scope: Scope) {
        func accessor(_ kind: Routine.Kind, _ body: BodyIndex) -> Routine {
            let newValue: Parameter = Parameter(
                name: "newValue", type: declaration.type ?? .unknown, position: declaration.position)
            let function: FunctionDeclaration = FunctionDeclaration(
                name: declaration.name, parent: declaration.parent, parameters: kind == .setter ? [newValue] : [],
                result: kind == .setter ? nil : declaration.type ?? .unknown, attributes: declaration.attributes,
                modifiers: declaration.modifiers, body: body, position: declaration.position)
            return makeRoutine(kind, function, in: scope)
        }
        let property: Property = Property(number: Int32(properties.count), declaration: declaration, scope: scope)
        properties.append(property)
        if !scope.isTestSupport { propertyNames.insert(declaration.name) }
        if let owner: Nominal = scope.nominal, !owner.isDeclared, owner.known == nil, !scope.isTestSupport,
            !property.isStatic
        {
            registryEntries[declaration.name, default: []].append(property)
        }
        property.initializer = declaration.initializer.map { accessor(.initialValue, $0) }
        property.getter = declaration.getter.map { accessor(.getter, $0) }
        property.setters = declaration.setters.map { accessor(.setter, $0) }
        if !declaration.attributes.isEmpty {
            property.meanings = meanings(of: declaration.attributes)
            let spelling: String = scope.file.spelling(declaration.name)
            wrappedNames[Name("$" + spelling)] = declaration.name
            wrappedNames[Name("_" + spelling)] = declaration.name
        }
        guard declaration.parent != nil else { return globalVariables[declaration.name, default: []].append(property) }
        // An Objective-C accessor stands in for the header's declaration of the property.
        // In Swift, a stored one wins over a computed one in another branch of an `#if`.
        let siblings: [Property] = scope.nominal?.properties[declaration.name] ?? []
        let goesFirst: Bool =
            scope.file.file.unit.language == .objectiveC
            ? property.getter != nil : property.isStored && !siblings.contains(where: \.isStored)
        scope.nominal?.properties[declaration.name, default: []].insert(property, at: goesFirst ? 0 : siblings.count)
        if property.isStored && !property.isStatic { scope.nominal?.storedProperties.append(property) }
    }
}
