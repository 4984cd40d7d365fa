import RaceLintProgram

/// Lowers the declarations that are written in the file itself.
struct DeclarationLowering {
    private let builder: UnitBuilder
    private let declarations: [Cursor]

    init(builder: UnitBuilder, declarations: [Cursor]) {
        self.builder = builder
        self.declarations = declarations.filter { $0.offset >= builder.text.fileStart }
    }

    func run() {
        for implementation in declarations where implementation.kind == .implementation {
            builder.noteStorage(of: implementation)
        }
        let defined: Set<String> = Set(declarations.filter { $0.kind == .function && $0.body != nil }.map(\.spelling))
        for declaration in declarations {
            switch declaration.kind {
            case .function where declaration.body != nil || !defined.contains(declaration.spelling):
                lowerFunction(declaration, named: nil, in: nil)
            case .variable where isDefinition(declaration):
                builder.addGlobal(declaration, named: declaration.spelling, owner: nil)
            case .typedef:
                let target: TypeReference = builder.reference(to: declaration.type)
                builder.unit.aliases.append(AliasDeclaration(name: builder.name(declaration.spelling), target: target))
            default:
                if let owner: String = declaration.ownerName { lowerContainer(declaration, of: owner) }
            }
        }
        builder.addSeparateStorage()
    }

    /// In a header, `extern` may be hidden in an unknown macro.
    private func isDefinition(_ variable: Cursor) -> Bool {
        variable.initializer != nil || variable.isStatic || !(variable.isExtern || builder.text.file.isHeader)
    }

    private struct Container {
        var owner: String
        var index: TypeIndex
    }

    private func lowerContainer(_ cursor: Cursor, of owner: String) {
        let inherited: [Cursor] = cursor.children(.superclassReference) + cursor.children(.protocolReference)
        // A copy of Realm in the project must not take the names of the Swift types that the analysis knows.
        let isCategory: Bool = cursor.kind == .category || cursor.kind == .categoryImplementation
        let container: Container = Container(owner: owner, index: TypeIndex(builder.unit.types.count))
        builder.unit.types.append(
            TypeDeclaration(
                kind: cursor.kind == .interface ? .class : cursor.kind == .protocol ? .protocol : .extension,
                path: [builder.name(isCategory ? SwiftSpellings.type(owner) : owner)],
                inherited: inherited.map { builder.namedType($0.spelling) }, position: builder.position(of: cursor)))
        let isImplementation: Bool = cursor.kind == .implementation || cursor.kind == .categoryImplementation
        for child in cursor.children where child.offset >= builder.text.fileStart {
            switch child.kind {
            case .property:
                let property: ClassTable.Property = .init(
                    name: child.spelling, type: child.type, isStatic: child.isClassProperty)
                _ = declare(property, at: child, in: container)
            case .instanceVariable where isStorageOfItsOwn(child, in: owner):
                _ = declare(.init(name: child.spelling, type: child.type, isStatic: false), at: child, in: container)
            case .dynamic:
                guard let property: ClassTable.Property = builder.classes.property(child.spelling, of: owner) else {
                    break
                }
                builder.unit.properties[declare(property, at: child, in: container)].modifiers.insert(.dynamic)
            case .instanceMethod, .classMethod:
                if !isImplementation || child.body != nil { lowerMethod(child, in: container) }
            default: break
            }
        }
    }

    private func isStorageOfItsOwn(_ variable: Cursor, in owner: String) -> Bool {
        builder.property(backedBy: variable.spelling, in: owner) == nil
            && builder.classes.property(variable.spelling, of: owner) == nil
    }

    /// Returns the property's index. A getter and a setter share one.
    private func declare(_ property: ClassTable.Property, at cursor: Cursor, in container: Container) -> Int {
        let name: Name = builder.name(property.name)
        let isSame: (PropertyDeclaration) -> Bool = {
            $0.parent == container.index && $0.name == name && $0.modifiers.contains(.static) == property.isStatic
        }
        if let known: Int = builder.unit.properties.lastIndex(where: isSame) { return known }
        builder.unit.properties.append(
            PropertyDeclaration(
                name: name, parent: container.index, type: builder.reference(to: property.type),
                modifiers: property.isStatic ? .static : [], position: builder.position(of: cursor)))
        return builder.unit.properties.count - 1
    }

    private func lowerMethod(_ method: Cursor, in container: Container) {
        let isStatic: Bool = method.kind == .classMethod
        let member: ClassTable.Member? = builder.classes.member(
            method.spelling, of: container.owner, isStatic: isStatic)
        switch member {
        case .getter(let property):
            guard let body: BodyIndex = lowerBody(of: method, owner: container.owner) else { return }
            builder.unit.properties[declare(property, at: method, in: container)].getter = body
        case .setter(let property):
            guard let body: BodyIndex = lowerBody(of: method, owner: container.owner) else { return }
            builder.unit.properties[declare(property, at: method, in: container)].setters.append(body)
        case .method, nil:
            lowerFunction(method, named: MethodName(selector: method.spelling, isClassMethod: isStatic), in: container)
        }
    }

    private func lowerFunction(_ cursor: Cursor, named method: MethodName?, in container: Container?) {
        let written: [Cursor] = cursor.children(.parameter)
        let kept: [Cursor] = method != nil && cursor.endsInErrorParameter ? written.dropLast() : written
        var parameters: [Parameter] = kept.enumerated().map { index, parameter in
            builder.parameter(parameter, label: method?.labels.dropFirst(index).first ?? nil)
        }
        if cursor.isVariadic, !parameters.isEmpty { parameters[parameters.count - 1].modifiers.insert(.variadic) }
        var modifiers: Modifiers = cursor.kind == .classMethod ? .static : cursor.isStatic ? .private : []
        if let owner: String = container?.owner, let superclass: String = builder.classes.superclass(of: owner),
            case .method = builder.classes.member(
                cursor.spelling, of: superclass, isStatic: cursor.kind == .classMethod)
        {
            modifiers.insert(.override)
        }
        let body: BodyIndex? = lowerBody(of: cursor, owner: container?.owner)
        builder.unit.functions.append(
            FunctionDeclaration(
                name: builder.name(method?.base ?? cursor.spelling), parent: container?.index, parameters: parameters,
                result: method?.isInitializer == true ? nil : result(of: cursor), modifiers: modifiers, body: body,
                position: builder.position(of: cursor)))
    }

    private func result(of function: Cursor) -> TypeReference? {
        if case .void = function.resultType.shape { return nil }
        return function.resultType.isInstanceType
            ? builder.namedType("Self") : builder.reference(to: function.resultType)
    }

    private func lowerBody(of function: Cursor, owner: String?) -> BodyIndex? {
        guard let code: Cursor = function.body else { return nil }
        let lowering: BodyLowering = BodyLowering(
            builder: builder, owner: owner, isStatic: function.kind == .classMethod)
        // A dropped error parameter comes last, so it is simply the first local.
        for parameter in function.children(.parameter) { _ = lowering.declare(parameter.spelling) }
        return builder.add(lowering.finish(lowering.statements(code)))
    }
}

extension UnitBuilder {
    func parameter(_ cursor: Cursor, label: String?) -> Parameter {
        var modifiers: Modifiers = []
        if case .pointer(let pointee) = cursor.type.shape, pointee.className != nil { modifiers = .inout }
        return Parameter(
            label: label.map(name), name: name(cursor.spelling.isEmpty ? "_" : cursor.spelling),
            type: reference(to: cursor.type), modifiers: modifiers, position: position(of: cursor))
    }

    /// A variable at file scope, or a `static` local.
    func addGlobal(_ variable: Cursor, named spelling: String, owner: String?) {
        let initializer: BodyIndex? = variable.initializer.map { value in
            let lowering: BodyLowering = BodyLowering(builder: self, owner: owner, isStatic: true)
            return add(lowering.finish([.return(lowering.expression(value), position(of: variable))]))
        }
        unit.properties.append(
            PropertyDeclaration(
                name: name(spelling), type: reference(to: variable.type), modifiers: variable.isStatic ? .private : [],
                initializer: initializer, position: position(of: variable)))
    }
}
