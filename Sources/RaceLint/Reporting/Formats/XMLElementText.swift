/// An XML element whose attributes and text are always escaped.
struct XMLElementText {
    private let lines: [String]

    init(_ name: String, _ attributes: KeyValuePairs<String, String>, children: [XMLElementText] = []) {
        let start: String = Self.start(name, attributes)
        lines =
            children.isEmpty
            ? [start + "/>"] : [start + ">"] + children.flatMap(\.lines).map { "  " + $0 } + ["</\(name)>"]
    }

    init(_ name: String, _ attributes: KeyValuePairs<String, String>, text: String) {
        let body: String = text.split(separator: "\n").map { String($0).markupEscaped }.joined(separator: "\n")
        lines = ["\(Self.start(name, attributes))>\(body)</\(name)>"]
    }

    var document: String { (["<?xml version=\"1.0\" encoding=\"UTF-8\"?>"] + lines).joined(separator: "\n") + "\n" }

    private static func start(_ name: String, _ attributes: KeyValuePairs<String, String>) -> String {
        "<" + name + attributes.map { " \($0)=\"\($1.markupEscaped)\"" }.joined()
    }
}
