import RaceLintProgram

/// Each of these throws an error that says what was expected, and where.
extension YAMLNode {
    package func error(_ message: String) -> ConfigurationError { ConfigurationError(message, at: position) }

    package func wrongType(expected: String) -> ConfigurationError {
        let found: String =
            switch value {
            case .null: "nothing"
            case .scalar(let text): "'\(text)'"
            case .list: "a list"
            case .map: "a mapping"
            }
        return error("expected \(expected), found \(found)")
    }

    package func string() throws(ConfigurationError) -> String {
        guard case .scalar(let text) = value, !text.isEmpty else { throw wrongType(expected: "text") }
        return text
    }

    package func bool() throws(ConfigurationError) -> Bool {
        if case .scalar(let text) = value {
            if ["true", "yes", "on"].contains(text.lowercased()) { return true }
            if ["false", "no", "off"].contains(text.lowercased()) { return false }
        }
        throw wrongType(expected: "true or false")
    }

    package func integer() throws(ConfigurationError) -> Int {
        guard case .scalar(let text) = value, let number: Int = Int(text) else {
            throw wrongType(expected: "a whole number")
        }
        return number
    }

    /// A key with nothing after it is an empty list, and a single scalar is a list of one.
    package func list() throws(ConfigurationError) -> [YAMLNode] {
        switch value {
        case .null: return []
        case .scalar: return [self]
        case .list(let items): return items
        case .map: throw wrongType(expected: "a list")
        }
    }

    func patterns() throws(ConfigurationError) -> [PathPattern] {
        try list().map { (item: YAMLNode) throws(ConfigurationError) -> PathPattern in
            let text: String = try item.string()
            if text.hasPrefix("!") { throw item.error("a pattern cannot start with '!'") }
            if Paths.components(of: text).contains("..") {
                throw item.error("a pattern cannot leave the folder of this file")
            }
            return PathPattern(text)
        }
    }

    /// A mapping whose keys the user chooses.
    package func entries() throws(ConfigurationError) -> [Entry] {
        switch value {
        case .null: return []
        case .map(let entries): return entries
        case .scalar, .list: throw wrongType(expected: "a mapping of 'key: value'")
        }
    }

    /// A mapping with no other keys than `known`. `noun` says what a key is, for the message.
    package func fields(_ known: [String], noun: String = "key") throws(ConfigurationError) -> [String: YAMLNode] {
        var fields: [String: YAMLNode] = [:]
        for entry in try entries() {
            guard known.contains(entry.key) else {
                throw ConfigurationError(NearestName.complaint(noun, entry.key, among: known), at: entry.keyPosition)
            }
            fields[entry.key] = entry.value
        }
        return fields
    }

    /// The value of a key that this mapping must have.
    package func required(_ key: String) throws(ConfigurationError) -> YAMLNode {
        guard let entry: Entry = try entries().first(where: { $0.key == key }) else {
            throw error("'\(key)' is missing")
        }
        return entry.value
    }

    package func choice<Choice>(
        _ choices: KeyValuePairs<String, Choice>, noun: String = "value"
    ) throws(ConfigurationError) -> Choice {
        choices[try index(among: choices.map(\.key), noun: noun)].value
    }

    package func choice<Choice: CaseIterable & RawRepresentable<String>>(
        of type: Choice.Type, noun: String = "value"
    ) throws(ConfigurationError) -> Choice {
        let choices: [Choice] = Array(type.allCases)
        return choices[try index(among: choices.map(\.rawValue), noun: noun)]
    }

    private func index(among names: [String], noun: String) throws(ConfigurationError) -> Int {
        guard case .scalar(let text) = value else {
            throw wrongType(expected: "one of \(names.joined(separator: ", "))")
        }
        guard let index: Int = names.firstIndex(of: text) else {
            throw error(NearestName.complaint(noun, text, among: names))
        }
        return index
    }
}
