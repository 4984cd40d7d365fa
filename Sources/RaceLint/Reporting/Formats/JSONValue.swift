/// JSON whose keys keep their order, so that the same report always has the same bytes.
enum JSONValue: ExpressibleByStringLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral {
    case string(String)
    case number(Int)
    case bool(Bool)
    case array([JSONValue])
    case object([(key: String, value: JSONValue)])

    init(stringLiteral text: String) { self = .string(text) }

    init(arrayLiteral items: JSONValue...) { self = .array(items) }

    /// A key whose value is nil is left out.
    init(dictionaryLiteral pairs: (String, JSONValue?)...) {
        self = .object(pairs.compactMap { key, value in value.map { (key, $0) } })
    }

    init(_ text: String) { self = .string(text) }

    init(_ number: some BinaryInteger) { self = .number(Int(number)) }

    /// Containers less than `levels` deep have a line for each element. Deeper ones stay on one line.
    func text(levels: Int = .max) -> String {
        var output: String = ""
        write(to: &output, depth: 0, levels: levels)
        return output + "\n"
    }

    private func write(to output: inout String, depth: Int, levels: Int) {
        func container(_ open: String, _ close: String, _ elements: [(key: String?, value: JSONValue)]) {
            let breaks: Bool = depth < levels && !elements.isEmpty
            let margin: String = breaks ? "\n" + String(repeating: "  ", count: depth) : ""
            output += open
            for (index, element) in elements.enumerated() {
                if index > 0 { output += breaks ? "," : ", " }
                if breaks { output += margin + "  " }
                if let key: String = element.key { output += Self.quoted(key) + ": " }
                element.value.write(to: &output, depth: depth + 1, levels: levels)
            }
            output += margin + close
        }
        switch self {
        case .string(let text): output += Self.quoted(text)
        case .number(let number): output += String(number)
        case .bool(let flag): output += String(flag)
        case .array(let items): container("[", "]", items.map { (nil, $0) })
        case .object(let pairs): container("{", "}", pairs.map { ($0.key, $0.value) })
        }
    }

    private static func quoted(_ text: String) -> String {
        let escaped: String = text.replacingScalars { scalar in
            switch scalar {
            case "\"": "\\\""
            case "\\": "\\\\"
            case "\n": "\\n"
            case "\t": "\\t"
            case "\0"..<" ", "\u{7f}": "\\u" + hex(UInt64(scalar.value), digits: 4)
            default: nil
            }
        }
        return "\"\(escaped)\""
    }
}
