import RaceLintCYAML
import RaceLintProgram

/// Builds nodes from libyaml's events.
package struct YAMLParser {
    static let nestingLimit: Int = 32
    /// Counted with every alias written out, which stops a few lines from standing for billions of values.
    static let valueLimit: Int = 100_000

    private struct Event {
        var type: yaml_event_type_t
        var position: Position
        var anchor: String?
        var text: String = ""
        var isPlain: Bool = false
    }

    private struct Anchored {
        var node: YAMLNode
        var size: Int
        var height: Int
    }

    private let parser: UnsafeMutablePointer<yaml_parser_t>
    private let text: [UInt8]
    private var anchors: [String: Anchored] = [:]
    private var size: Int = 0
    /// The deepest level reached since the current node began.
    private var deepest: Int = 0

    /// `text` is UTF-8. An empty file is a null.
    package static func parse(_ text: [UInt8]) throws(ConfigurationError) -> YAMLNode {
        let parser: UnsafeMutablePointer<yaml_parser_t> = .allocate(capacity: 1)
        let input: UnsafeMutableBufferPointer<UInt8> = .allocate(capacity: text.count + 1)
        _ = input.initialize(from: text)
        yaml_parser_initialize(parser)
        defer {
            yaml_parser_delete(parser)
            parser.deallocate()
            input.deallocate()
        }
        yaml_parser_set_input_string(parser, input.baseAddress, text.count)
        var reader: YAMLParser = YAMLParser(parser: parser, text: text)
        return try reader.document()
    }

    private mutating func document() throws(ConfigurationError) -> YAMLNode {
        var root: YAMLNode = YAMLNode(value: .null, position: .start)
        while true {
            let event: Event = try next()
            if event.type == YAML_STREAM_END_EVENT { return root }
            guard event.type == YAML_DOCUMENT_START_EVENT else { continue }
            let found: YAMLNode = try node(next(), depth: 0)
            if case .null = found.value { continue }
            guard case .null = root.value else {
                throw ConfigurationError("expected only one document", at: event.position)
            }
            root = found
        }
    }

    private mutating func node(_ event: Event, depth: Int) throws(ConfigurationError) -> YAMLNode {
        if event.type == YAML_ALIAS_EVENT {
            guard let target: Anchored = anchors[event.text] else {
                throw ConfigurationError(
                    NearestName.complaint("anchor", event.text, among: anchors.keys.sorted()), at: event.position)
            }
            try count(target.size, depth: depth + target.height, at: event.position)
            return target.node
        }
        let (sizeBefore, deepestBefore): (Int, Int) = (size, deepest)
        deepest = 0
        try count(1, depth: depth, at: event.position)
        let value: YAMLNode.Value
        switch event.type {
        case YAML_SEQUENCE_START_EVENT:
            var items: [YAMLNode] = []
            while let item: YAMLNode = try child(depth: depth) { items.append(item) }
            value = .list(items)
        case YAML_MAPPING_START_EVENT: value = .map(try entries(depth: depth))
        default:
            value =
                event.isPlain && ["", "~", "null", "Null", "NULL"].contains(event.text) ? .null : .scalar(event.text)
        }
        let node: YAMLNode = YAMLNode(value: value, position: event.position)
        if let anchor: String = event.anchor {
            anchors[anchor] = Anchored(node: node, size: size - sizeBefore, height: deepest - depth)
        }
        deepest = max(deepest, deepestBefore)
        return node
    }

    /// Nil at the end of the list or mapping.
    private mutating func child(depth: Int) throws(ConfigurationError) -> YAMLNode? {
        let event: Event = try next()
        return event.type == YAML_SEQUENCE_END_EVENT || event.type == YAML_MAPPING_END_EVENT
            ? nil : try node(event, depth: depth + 1)
    }

    private mutating func entries(depth: Int) throws(ConfigurationError) -> [YAMLNode.Entry] {
        var entries: [YAMLNode.Entry] = []
        var merged: [YAMLNode.Entry] = []
        var keys: Set<String> = []
        while let key: YAMLNode = try child(depth: depth), let value: YAMLNode = try child(depth: depth) {
            let name: String = try key.string()
            guard keys.insert(name).inserted else { throw key.error("'\(name)' is given twice") }
            if name != "<<" {
                entries.append(YAMLNode.Entry(key: name, keyPosition: key.position, value: value))
            } else {
                for source in (try? value.list()) ?? [value] { merged += try source.entries() }
            }
        }
        return merged.filter { keys.insert($0.key).inserted } + entries
    }

    private mutating func count(_ values: Int, depth: Int, at position: Position) throws(ConfigurationError) {
        size += values
        deepest = max(deepest, depth)
        if depth > Self.nestingLimit {
            throw ConfigurationError("values nest deeper than the limit of \(Self.nestingLimit)", at: position)
        }
        if size > Self.valueLimit {
            throw ConfigurationError(
                "more than the limit of \(Self.valueLimit) values, with aliases written out", at: position)
        }
    }

    private func next() throws(ConfigurationError) -> Event {
        var raw: yaml_event_t = yaml_event_t()
        guard yaml_parser_parse(parser, &raw) == 1 else { throw syntaxError() }
        defer { yaml_event_delete(&raw) }
        var event: Event = Event(type: raw.type, position: Self.position(raw.start_mark))
        var tag: UnsafeMutablePointer<UInt8>?
        switch raw.type {
        case YAML_ALIAS_EVENT: event.text = String(cString: raw.data.alias.anchor)
        case YAML_SEQUENCE_START_EVENT: event.anchor = raw.data.sequence_start.anchor.map { String(cString: $0) }
        case YAML_MAPPING_START_EVENT: event.anchor = raw.data.mapping_start.anchor.map { String(cString: $0) }
        case YAML_SCALAR_EVENT:
            event.anchor = raw.data.scalar.anchor.map { String(cString: $0) }
            event.text = String(
                decoding: UnsafeBufferPointer(start: raw.data.scalar.value, count: raw.data.scalar.length),
                as: UTF8.self)
            event.isPlain = raw.data.scalar.style == YAML_PLAIN_SCALAR_STYLE
            tag = raw.data.scalar.tag
        default: break
        }
        if tag?.pointee == UInt8(ascii: "!") {
            throw ConfigurationError("a value cannot start with '!'", at: event.position)
        }
        return event
    }

    private func syntaxError() -> ConfigurationError {
        let problem: String = parser.pointee.problem.map { String(cString: $0) } ?? "it cannot be read"
        let lines: [ArraySlice<UInt8>] = text.split(separator: 10, omittingEmptySubsequences: false)
        var position: Position = Self.position(parser.pointee.problem_mark)
        if parser.pointee.error == YAML_READER_ERROR {
            let offset: Int = parser.pointee.problem_offset
            let line: Int = lines.lastIndex { $0.startIndex <= offset } ?? 0
            position = Position(line: Int32(line + 1), column: Int32(offset - lines[line].startIndex + 1))
        }
        let context: String = parser.pointee.context.map { String(cString: $0) } ?? ""
        let line: ArraySlice<UInt8> = lines.dropFirst(Int(position.line) - 1).first ?? []
        let hint: String =
            if context.contains("alias") {
                "; put a value that starts with '*' in quotes"
            } else if line.prefix(while: { $0 <= 32 }).contains(9) {
                "; indent with spaces, not tabs"
            } else if zip(text, text.dropFirst()).contains(where: { $0 == 0xc2 && $1 == 0xa0 }) {
                "; the file has a no-break space, which YAML does not take for a space"
            } else if lines.contains(where: { $0.starts(with: "<<<<<<<".utf8) }) {
                "; the file has a merge conflict"
            } else {
                ""
            }
        return ConfigurationError("invalid YAML: \(problem)\(hint)", at: position)
    }

    private static func position(_ mark: yaml_mark_t) -> Position {
        Position(line: Int32(clamping: mark.line + 1), column: Int32(clamping: mark.column + 1))
    }
}
