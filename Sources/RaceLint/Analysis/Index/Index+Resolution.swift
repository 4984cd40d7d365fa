import RaceLintProgram

/// From names of types to types.
extension Index {
    private static let deepestAlias: Int = 24
    static let selfName: Name = "Self"
    private static let anyNames: Set<Name> = ["Any", "AnyObject", "AnyHashable"]

    /// `bindings` replaces generic parameters; any other stands for its constraint.
    func resolve(_ reference: TypeReference, in scope: Scope, bindings: [Name: TypeID] = [:], depth: Int = 0) -> TypeID
    {
        guard depth < Self.deepestAlias else { return .unknown }
        func inner(_ other: TypeReference) -> TypeID { resolve(other, in: scope, bindings: bindings, depth: depth + 1) }
        switch reference {
        case .unknown: return .unknown
        case .optional(let wrapped): return inner(wrapped)
        case .array(let element): return types.applying(array, to: [inner(element)])
        case .dictionary(let key, let value): return types.applying(dictionary, to: [inner(key), inner(value)])
        case .metatype(let instance): return types.metatype(inner(instance))
        case .composition(let parts): return mostTelling(parts.map(inner))
        case .tuple(let parts, let labels):
            return parts.count == 1 ? inner(parts[0]) : types.type(.tuple(parts.map(inner), labels: labels))
        case .function(let parameters, let result, let isAsync, let attributes):
            let isolation: Isolation? =
                attributes.lazy.compactMap { self.globalActor(named: $0, in: scope) }.first
                ?? (attributes.contains("Sendable") || attributes.contains("concurrent") ? .nonisolated : nil)
            return types.type(
                .function(
                    FunctionType(
                        parameters: parameters.map(inner), result: inner(result), isAsync: isAsync, isolation: isolation
                    )))
        case .named(let path, let arguments):
            if path.count == 1, let bound: TypeID = bindings[path[0]] { return bound }
            let base: TypeID = resolve(path: path, in: scope, depth: depth)
            guard !arguments.isEmpty, let nominal: Nominal = types.nominal(base) else { return base }
            return types.applying(nominal, to: arguments.map(inner))
        }
    }

    /// The type that a bare name means, if the source or the tables have one.
    func type(named name: Name, in scope: Scope, depth: Int = 0) -> TypeID? {
        guard isComplete, depth == 0 else { return findType(named: name, in: scope, depth: depth) }
        // A dependency's type is noted when it is first met, which may be after a search for its name has failed.
        if let known: TypeID? = scope.typesByName[name] { return known ?? externalTypes[name]?.type }
        let found: TypeID? = findType(named: name, in: scope, depth: 0)
        scope.typesByName[name] = .some(found)
        return found
    }

    private func findType(named name: Name, in scope: Scope, depth: Int) -> TypeID? {
        if name == Self.selfName { return selfType(in: scope) }
        var isGeneric: Bool = false
        var current: Scope? = scope
        while let level: Scope = current {
            let declared: [GenericParameter] =
                level.declaration?.kind == .extension ? level.nominal?.primary?.generics ?? [] : []
            for parameter in level.generics + declared where parameter.name == name {
                isGeneric = true
                let constraint: TypeID = mostTelling(
                    parameter.constraints.map { resolve($0, in: level, depth: depth + 4) })
                if constraint != .unknown { return constraint }
            }
            if !isGeneric, let nominal: Nominal = level.nominal,
                let nested: TypeID = nestedType(name, of: nominal, from: scope, depth: depth)
            {
                return nested
            }
            current = level.parent
        }
        if isGeneric { return .unknown }
        if let outer: Nominal = scope.nominal?.primary?.parent?.nominal,
            let sibling: TypeID = nestedType(name, of: outer, from: scope, depth: depth)
        {
            return sibling
        }
        if let symbol: TypeSymbol = topLevelSymbol(name, from: scope) { return type(of: symbol, depth: depth) }
        return externalTypes[name]?.type
    }

    func nestedType(_ name: Name, of nominal: Nominal, from scope: Scope, depth: Int = 0) -> TypeID? {
        for holder in nominal.ancestors.isEmpty ? [nominal] : nominal.ancestors where !holder.nested.isEmpty {
            if let symbol: TypeSymbol = holder.nested[name], symbol.scope.map(scope.canSee) ?? true {
                return type(of: symbol, depth: depth)
            }
        }
        return nil
    }

    /// `self` in a constrained extension is known better than the extended type says.
    func selfType(in scope: Scope) -> TypeID {
        guard let nominal: Nominal = scope.nominal else { return .unknown }
        guard let declaration: TypeDeclaration = scope.declaration, declaration.kind == .extension,
            !declaration.generics.isEmpty, let outer: Scope = scope.parent
        else { return nominal.type }
        for parameter in declaration.generics {
            let constraint: TypeID = mostTelling(
                parameter.constraints.filter { $0 != .simple(Self.selfName) }.map {
                    resolve($0, in: outer.declaration == nil ? outer : Scope(file: scope.file), depth: 4)
                })
            if parameter.name == Self.selfName, types.nominal(constraint)?.family != nil { return constraint }
            if parameter.name == "Element" || parameter.name == "Wrapped", nominal.isCollection {
                return types.applying(nominal, to: [constraint])
            }
        }
        return nominal.type
    }

    func topLevelSymbol(_ name: Name, from scope: Scope, module: Name? = nil) -> TypeSymbol? {
        guard let all: [TypeSymbol] = topLevelTypes[name] else { return nil }
        let visible: [TypeSymbol] = all.filter { symbol in
            guard let home: Scope = symbol.scope, scope.canSee(home) else { return false }
            if let module { return home.file.target == module }
            return home.file === scope.file || home.declaration?.modifiers.contains(.private) != true
        }
        guard let best: TypeSymbol = nearest(withoutDoubtfulModels(visible, from: scope), to: scope, home: { $0.scope })
        else { return nil }
        // A type of a module that this file does not import cannot hide a framework's or a generated class.
        if module == nil, let other: Nominal = externalTypes[name], other.known != nil || !other.supertypes.isEmpty,
            taughtTypes[name] == nil, let home: Scope = best.scope,
            closeness(of: home, to: scope) < Self.importedCloseness
        {
            return nil
        }
        return best
    }

    /// Of several declarations with one name, the one that code in `scope` most likely means.
    func nearest<Candidate>(_ candidates: [Candidate], to scope: Scope, home: (Candidate) -> Scope?) -> Candidate? {
        guard candidates.count > 1 else { return candidates.first }
        var best: (candidate: Candidate, closeness: Int)?
        for candidate in candidates {
            let score: Int = home(candidate).map { closeness(of: $0, to: scope) } ?? 0
            if score > best?.closeness ?? -1 { best = (candidate, score) }
        }
        return best?.candidate
    }

    /// Whether it is in the same module or an imported one.
    func isInSight(_ home: Scope, from scope: Scope) -> Bool {
        closeness(of: home, to: scope) >= Self.importedCloseness
    }

    private static let importedCloseness: Int = 10_000

    /// Two imported modules cannot both offer a name, so one import is partial. Which one is unknown, so no model is meant.
    private func withoutDoubtfulModels(_ symbols: [TypeSymbol], from scope: Scope) -> [TypeSymbol] {
        guard symbols.count > 1 else { return symbols }
        let isModel: (TypeSymbol) -> Bool = {
            if case .nominal(let nominal) = $0 { nominal.role == .model } else { false }
        }
        let isImported: (TypeSymbol) -> Bool = { symbol in
            symbol.scope.map { self.closeness(of: $0, to: scope) / Self.importedCloseness == 1 } ?? false
        }
        guard symbols.contains(where: { !isModel($0) && isImported($0) }) else { return symbols }
        return symbols.filter { !(isModel($0) && isImported($0)) }
    }

    private func closeness(of home: Scope, to scope: Scope) -> Int {
        if home.file === scope.file { return 4 * Self.importedCloseness }
        let sharedPath: Int = home.file.lengthOfPath(sharedWith: scope.file)
        if home.file.target == scope.file.target { return 2 * Self.importedCloseness + sharedPath }
        return (scope.file.file.unit.imports.contains(home.file.target) ? Self.importedCloseness : 0) + sharedPath
    }

    private func resolve(path: [Name], in scope: Scope, depth: Int) -> TypeID {
        guard let first: Name = path.first, !Self.anyNames.contains(first) else { return .unknown }
        var current: TypeID? = type(named: first, in: scope, depth: depth)
        for (module, name) in zip(path, path.dropFirst()) {
            if current == .unknown { return .unknown }
            let outer: Nominal? = current.flatMap(types.nominal)
            if let outer, let nested: TypeID = nestedType(name, of: outer, from: scope, depth: depth) {
                current = nested
            } else if let symbol: TypeSymbol = symbol(name, inModule: module, from: scope, isCertain: outer == nil) {
                current = type(of: symbol, depth: depth)
            } else {
                current = outer?.isDeclared == true ? .unknown : external(scope.file.spelling(name)).type
            }
        }
        return current ?? external(scope.file.spelling(first)).type
    }

    /// Targets may be guessed, so a folder of the module's name serves too.
    func symbol(_ name: Name, inModule module: Name, from scope: Scope, isCertain: Bool) -> TypeSymbol? {
        if let exact: TypeSymbol = topLevelSymbol(name, from: scope, module: module) { return exact }
        guard isCertain, let candidates: [TypeSymbol] = topLevelTypes[name] else { return nil }
        let folder: Substring = Substring(scope.file.spelling(module))
        return candidates.first { symbol in
            guard let home: Scope = symbol.scope, scope.canSee(home), home.file !== scope.file else { return false }
            return home.file.file.path.split(separator: "/").contains(folder)
        }
    }

    func type(of symbol: TypeSymbol, depth: Int = 0) -> TypeID {
        switch symbol {
        case .nominal(let nominal):
            return nominal.type
        case .alias(let alias):
            if let resolved: TypeID = alias.resolved { return resolved }
            // Marked first, so that a cycle ends at once.
            alias.resolved = .unknown
            let resolved: TypeID = resolve(alias.target, in: alias.scope, depth: depth + 1)
            alias.resolved = resolved
            return resolved
        }
    }

    /// Of a composition or a list of constraints, the part that says most about ownership.
    private func mostTelling(_ parts: [TypeID]) -> TypeID {
        parts.first { types.nominal($0)?.family != nil } ?? parts.first { types.nominal($0)?.isDeclared == true }
            ?? parts.first { types.nominal($0).map { $0.known == nil || $0.role != .plain } ?? true } ?? .unknown
    }

    func signature(of routine: Routine) -> Signature {
        if let known: Signature = routine.signature { return known }
        let parameters: [TypeID] = routine.declaration.parameters.map { parameter in
            let type: TypeID = resolve(parameter.type, in: routine.scope)
            return parameter.modifiers.contains(.variadic) ? types.applying(array, to: [type]) : type
        }
        let result: TypeID = routine.declaration.result.map { resolve($0, in: routine.scope) } ?? .unknown
        let signature: Signature = Signature(parameters: parameters, result: result)
        routine.signature = signature
        return signature
    }

    func declaredType(of property: Property) -> TypeID {
        if let known: TypeID = property.declaredType { return known }
        // Marked first, so that two injected properties of one name end.
        property.declaredType = .unknown
        let type: TypeID =
            property.declaration.type.map { resolve($0, in: property.scope) } ?? injectedType(of: property)
        property.declaredType = type
        return type
    }

    /// `@Wrapper(Store.self)` names its type, and `@Wrapper(\.store)` a property that the app adds to a library's registry.
    private func injectedType(of property: Property) -> TypeID {
        guard property.initializer == nil, property.meanings.isEmpty,
            let key: Name = property.declaration.attributes.lazy.compactMap(\.argument).first
        else { return .unknown }
        if let named: TypeID = type(named: key, in: property.scope) {
            return types.nominal(named)?.family == nil ? named : .unknown
        }
        guard let entries: [Property] = registryEntries[key], entries.count == 1 else { return .unknown }
        let type: TypeID = declaredType(of: entries[0])
        let isFactory: Bool =
            types.nominal(type).map { !$0.isDeclared && $0.known == nil } == true && types.arguments(type).count == 1
        return isFactory ? types.arguments(type)[0] : type
    }

    /// The generic parameters of the receiver's type, as far as they are known.
    func bindings(of receiver: TypeID, for scope: Scope) -> [Name: TypeID] {
        guard let nominal: Nominal = types.nominal(receiver), nominal === scope.nominal else { return [:] }
        var bindings: [Name: TypeID] = [:]
        for (parameter, argument) in zip(nominal.primary?.generics ?? [], types.arguments(receiver))
        where argument != .unknown {
            bindings[parameter.name] = argument
        }
        return bindings
    }
}
