import RaceLintCClang

/// A type, seen through its typedefs. The numbers are those of `CXTypeKind`, which are the same in every version.
struct ClangType {
    enum Shape {
        case void, boolean, number
        /// The name is nil for `id` and `Class`.
        case object(name: String?, arguments: [ClangType], protocols: [String])
        case block(parameters: [ClangType], result: ClangType)
        case pointer(ClangType)
        case other
    }

    private let raw: RLType
    private let clang: ClangLibrary

    init(_ raw: RLType, clang: ClangLibrary) {
        self.raw = raw
        self.clang = clang
    }

    var isInstanceType: Bool { clang.text(clang.call.getTypeSpelling(raw)).hasPrefix("instancetype") }
    /// The type of an expression that did not type-check.
    var isDependent: Bool { raw.kind == 26 }
    /// A function, with or without a prototype, or a block.
    var isCallable: Bool { [102, 110, 111].contains(clang.call.getCanonicalType(raw).kind) }

    var shape: Shape {
        let type: RLType = clang.call.getCanonicalType(raw)
        switch type.kind {
        case 2: return .void
        case 3: return .boolean
        case 4...23, 106: return .number
        case 101: return .pointer(ClangType(clang.call.getPointeeType(type), clang: clang))
        case 102: return block(clang.call.getPointeeType(type))
        case 109: return object(clang.call.getPointeeType(type))
        default: return .other
        }
    }

    var className: String? {
        guard case .object(let name, _, let protocols) = shape else { return nil }
        return name ?? protocols.first
    }

    /// `NSError **`.
    var isErrorPointer: Bool {
        guard case .pointer(let pointee) = shape else { return false }
        return pointee.className == "NSError"
    }

    private func block(_ function: RLType) -> Shape {
        let count: UInt32 = UInt32(max(0, clang.call.getNumArgTypes(function)))
        return .block(
            parameters: (0..<count).map { ClangType(clang.call.getArgType(function, $0), clang: clang) },
            result: ClangType(clang.call.getResultType(function), clang: clang))
    }

    private func object(_ pointee: RLType) -> Shape {
        let written: Substring = clang.text(clang.call.getTypeSpelling(pointee)).prefix { $0 != "<" }
        let name: String = String(written.split(separator: " ").last ?? "id")
        return .object(
            name: name == "id" || name == "Class" ? nil : name,
            arguments: (0..<clang.call.Type_getNumObjCTypeArgs(pointee)).map {
                ClangType(clang.call.Type_getObjCTypeArg(pointee, $0), clang: clang)
            },
            protocols: (0..<clang.call.Type_getNumObjCProtocolRefs(pointee)).map {
                clang.text(clang.call.getCursorSpelling(clang.call.Type_getObjCProtocolDecl(pointee, $0)))
            })
    }
}
