import Foundation

enum PropertyList {
    case string(String)
    case array([PropertyList])
    case dictionary([String: PropertyList])

    var string: String? { if case .string(let text) = self { text } else { nil } }

    var array: [PropertyList] { if case .array(let items) = self { items } else { [] } }

    var dictionary: [String: PropertyList] { if case .dictionary(let pairs) = self { pairs } else { [:] } }

    subscript(key: String) -> PropertyList? { dictionary[key] }

    static let nestingLimit: Int = 64

    /// Foundation reads the rare XML and JSON forms. Xcode's own text form has a reader here, because Foundation takes
    /// longer over one large project than racelint may take in all.
    init(text: [UInt8]) throws(WorkspaceError) {
        let start: [UInt8] = Array(text.lazy.filter { $0 > 32 }.prefix(2))
        do {
            if start == Array("<?".utf8) || start == Array("<p".utf8) {
                guard text.count(where: { $0 == UInt8(ascii: "<") }) < 2_000_000 else {
                    throw WorkspaceError("too many elements")
                }
                self = try Self(object: PropertyListSerialization.propertyList(from: Data(text), format: nil), depth: 0)
            } else if start == Array("{\"".utf8), let object: Any = try? JSONSerialization.jsonObject(with: Data(text))
            {
                self = try Self(object: object, depth: 0)
            } else {
                self = try text.withUnsafeBufferPointer {
                    var reader: TextReader = TextReader(bytes: $0)
                    return try reader.value(depth: 0)
                }
            }
        } catch {
            throw error as? WorkspaceError ?? WorkspaceError("it is not a valid property list")
        }
    }

    private init(object: Any, depth: Int) throws {
        guard depth < Self.nestingLimit else { throw WorkspaceError("it nests deeper than \(Self.nestingLimit)") }
        switch object {
        case let items as [Any]: self = .array(try items.map { try Self(object: $0, depth: depth + 1) })
        case let pairs as [String: Any]:
            self = .dictionary(try pairs.mapValues { try Self(object: $0, depth: depth + 1) })
        default: self = .string("\(object)")
        }
    }
}

private struct TextReader {
    let bytes: UnsafeBufferPointer<UInt8>
    var index: Int = 0

    mutating func value(depth: Int) throws(WorkspaceError) -> PropertyList {
        guard depth < PropertyList.nestingLimit else {
            throw failure("it nests deeper than \(PropertyList.nestingLimit)")
        }
        if take("{") {
            var pairs: [String: PropertyList] = [:]
            while !take("}") {
                let key: String = try string()
                guard take("=") else { throw failure("expected '='") }
                pairs[key] = try value(depth: depth + 1)
                guard take(";") else { throw failure("expected ';'") }
            }
            return .dictionary(pairs)
        }
        guard take("(") else { return .string(try string()) }
        var items: [PropertyList] = []
        while !take(")") {
            items.append(try value(depth: depth + 1))
            if take(")") { break }
            guard take(",") else { throw failure("expected ','") }
        }
        return .array(items)
    }

    private mutating func string() throws(WorkspaceError) -> String {
        if take("\"") {
            var text: [UInt8] = []
            while index < bytes.count, bytes[index] != UInt8(ascii: "\"") {
                if bytes[index] == UInt8(ascii: "\\"), index + 1 < bytes.count { index += 1 }
                text.append(bytes[index])
                index += 1
            }
            guard take("\"") else { throw failure("a string does not end") }
            return String(decoding: text, as: UTF8.self)
        }
        let start: Int = index
        while index < bytes.count, Self.isUnquoted(bytes[index]) { index += 1 }
        guard index > start else { throw failure("expected a name") }
        return String(decoding: UnsafeBufferPointer(rebasing: bytes[start..<index]), as: UTF8.self)
    }

    private static func isUnquoted(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "{", "}", "(", ")", "=", ";", ",", "\"", "<": false
        default: byte > 32
        }
    }

    private mutating func take(_ symbol: Unicode.Scalar) -> Bool {
        skipSpace()
        guard index < bytes.count, UInt32(bytes[index]) == symbol.value else { return false }
        index += 1
        return true
    }

    private mutating func skipSpace() {
        while index < bytes.count {
            if bytes[index] <= 32 {
                index += 1
            } else if sees("/", "*") {
                index += 2
                while index < bytes.count, !sees("*", "/") { index += 1 }
                index = min(index + 2, bytes.count)
            } else if sees("/", "/") {
                while index < bytes.count, bytes[index] != 10 { index += 1 }
            } else {
                return
            }
        }
    }

    private func sees(_ first: Unicode.Scalar, _ second: Unicode.Scalar) -> Bool {
        index + 1 < bytes.count && UInt32(bytes[index]) == first.value && UInt32(bytes[index + 1]) == second.value
    }

    private func failure(_ message: String) -> WorkspaceError {
        let isConflict: Bool = bytes[index...].starts(with: "<<<<<<<".utf8)
        let cause: String = isConflict ? "a merge conflict" : index == bytes.count ? "the file ends early" : message
        return WorkspaceError("line \(bytes[..<index].count { $0 == 10 } + 1): \(cause)")
    }
}
