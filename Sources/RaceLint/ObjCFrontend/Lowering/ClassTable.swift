/// What the classes and protocols in a translation unit declare. It tells a getter from a method, and a project's own
/// selector from a framework's.
struct ClassTable {
    struct Property {
        var name: String
        var type: ClangType
        var isStatic: Bool
    }

    enum Member {
        case getter(Property)
        case setter(Property)
        case method(Cursor)
    }

    private var parents: [String: [String]] = [:]
    private var superclasses: [String: String] = [:]
    /// By class, then by selector, with `+` before that of a class method.
    private var members: [String: [String: Member]] = [:]
    private var membersOfAnyClass: [String: Member] = [:]

    init(declarations: [Cursor]) {
        for container in declarations {
            guard let owner: String = container.ownerName else { continue }
            for child in container.children { add(child, to: owner) }
        }
    }

    private mutating func add(_ child: Cursor, to owner: String) {
        switch child.kind {
        case .superclassReference:
            superclasses[owner] = child.spelling
        case .protocolReference:
            parents[owner, default: []].append(child.spelling)
        case .property:
            let property: Property = Property(name: child.spelling, type: child.type, isStatic: child.isClassProperty)
            let sign: String = property.isStatic ? "+" : ""
            add(.getter(property), as: sign + property.name, to: owner)
            add(.getter(property), as: sign + child.getterName, to: owner)
            add(.setter(property), as: sign + MethodName.setter(of: property.name), to: owner)
            add(.setter(property), as: sign + child.setterName, to: owner)
        case .instanceMethod, .classMethod:
            // Realm's own headers may be in the project.
            let isFrameworks: Bool =
                owner.hasPrefix("RLM")
                && SwiftSpellings.message(child.spelling, to: owner, isClassMessage: child.kind == .classMethod) != nil
            if isFrameworks { break }
            add(.method(child), as: (child.kind == .classMethod ? "+" : "") + child.spelling, to: owner)
        default: break
        }
    }

    private mutating func add(_ member: Member, as key: String, to owner: String) {
        if members[owner]?[key]?.isAccessor != true { members[owner, default: [:]][key] = member }
        if membersOfAnyClass[key]?.isAccessor != true { membersOfAnyClass[key] = member }
    }

    /// The class, then all that it inherits from or adopts.
    func lineage(of name: String) -> [String] {
        var found: [String] = [name]
        var next: Int = 0
        while next < found.count {
            let inherited: [String] = (superclasses[found[next]].map { [$0] } ?? []) + (parents[found[next]] ?? [])
            for parent in inherited where !found.contains(parent) { found.append(parent) }
            next += 1
        }
        return found
    }

    func superclass(of name: String) -> String? { superclasses[name] }

    /// A property anywhere in the lineage wins over a method, which then implements it.
    func member(_ selector: String, of owner: String, isStatic: Bool) -> Member? {
        let key: String = isStatic ? "+" + selector : selector
        let found: [Member] = lineage(of: owner).compactMap { members[$0]?[key] }
        return found.first(where: \.isAccessor) ?? found.first
    }

    func memberOfAnyClass(_ selector: String, isStatic: Bool) -> Member? {
        membersOfAnyClass[isStatic ? "+" + selector : selector]
    }

    func property(_ name: String, of owner: String, isStatic: Bool = false) -> Property? {
        guard case .getter(let property) = member(name, of: owner, isStatic: isStatic) else { return nil }
        return property
    }
}

extension ClassTable.Member {
    var isAccessor: Bool {
        if case .method = self { false } else { true }
    }
}

extension Cursor {
    /// The class or protocol whose members a declaration holds.
    var ownerName: String? {
        switch kind {
        case .interface, .protocol, .implementation: spelling
        case .category, .categoryImplementation: children(.classReference).first?.spelling
        default: nil
        }
    }

    /// A method's or function's last parameter is `NSError **`, which Swift turns into `throws`.
    var endsInErrorParameter: Bool { children(.parameter).last?.type.isErrorPointer == true }
}
