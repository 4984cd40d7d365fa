import RaceLintProgram

/// An interned type. Optionals are erased, as they change nothing about ownership.
struct TypeID: Hashable {
    let number: Int32

    static let unknown: TypeID = TypeID(number: 0)
}

enum TypeForm: Hashable {
    case unknown
    /// The number of a `Nominal`.
    case nominal(Int32, [TypeID])
    case metatype(TypeID)
    case tuple([TypeID], labels: [Name?])
    case function(FunctionType)
}

struct FunctionType: Hashable {
    let parameters: [TypeID]
    let result: TypeID
    let isAsync: Bool
    let isolation: Isolation?
}

final class TypeTable {
    private static let deepestNesting: UInt8 = 6

    private var forms: Interner<TypeForm> = Interner(zero: .unknown)
    private var nominalOfType: [Nominal?] = [nil]
    private var depths: [UInt8] = [0]
    /// Unknown until it is asked for.
    private var metatypes: [TypeID] = [.unknown]
    private(set) var nominals: [Nominal] = []

    func makeNominal(_ spelling: String) -> Nominal {
        let nominal: Nominal = Nominal(number: Int32(nominals.count), spelling: spelling)
        nominals.append(nominal)
        nominal.type = type(.nominal(nominal.number, []))
        return nominal
    }

    func type(_ form: TypeForm) -> TypeID {
        let number: Int32 = forms.number(of: form)
        guard Int(number) == nominalOfType.count else { return TypeID(number: number) }
        var nominal: Nominal?
        var depth: UInt8 = 0
        if case .nominal(let index, let arguments) = form {
            nominal = nominals[Int(index)]
            depth = arguments.map { depths[Int($0.number)] + 1 }.max() ?? 0
        }
        nominalOfType.append(nominal)
        depths.append(depth)
        metatypes.append(.unknown)
        return TypeID(number: number)
    }

    /// Loops such as `a = [a]` must not make new types for ever.
    func applying(_ nominal: Nominal, to arguments: [TypeID]) -> TypeID {
        let isUsable: Bool =
            arguments.contains { $0 != .unknown }
            && arguments.allSatisfy { depths[Int($0.number)] < Self.deepestNesting }
        return isUsable ? type(.nominal(nominal.number, arguments)) : nominal.type
    }

    func form(_ type: TypeID) -> TypeForm { forms[type.number] }

    func nominal(_ type: TypeID) -> Nominal? { nominalOfType[Int(type.number)] }

    func arguments(_ type: TypeID) -> [TypeID] {
        if case .nominal(_, let arguments) = form(type) { arguments } else { [] }
    }

    func metatype(_ instance: TypeID) -> TypeID {
        guard metatypes[Int(instance.number)] == .unknown else { return metatypes[Int(instance.number)] }
        let metatype: TypeID = type(.metatype(instance))
        metatypes[Int(instance.number)] = metatype
        return metatype
    }

    func instance(ofMetatype type: TypeID) -> TypeID? {
        guard nominal(type) == nil, case .metatype(let instance) = form(type) else { return nil }
        return instance
    }

    func function(_ type: TypeID) -> FunctionType? {
        guard nominal(type) == nil, case .function(let function) = form(type) else { return nil }
        return function
    }

    /// The first nominal type with a family that this type is, or mentions in its arguments.
    func confinedNominal(in type: TypeID) -> Nominal? {
        if let nominal: Nominal = nominal(type), nominal.role == .model || nominal.role == .context { return nominal }
        switch form(type) {
        case .nominal(_, let parts), .tuple(let parts, _):
            for part in parts {
                if let found: Nominal = confinedNominal(in: part) { return found }
            }
            return nil
        case .metatype(let instance): return confinedNominal(in: instance)
        case .unknown, .function: return nil
        }
    }
}
