/// A term is a word, such as `main`, or a word with an argument, such as `queue-of: receiver`.
extension YAMLNode {
    func term<Meaning>(
        _ noun: String, words: KeyValuePairs<String, Meaning>,
        forms: KeyValuePairs<String, (YAMLNode) throws -> Meaning>
    ) throws -> Meaning {
        let known: [String] = words.map(\.key) + forms.map(\.key)
        switch value {
        case .scalar(let word):
            if let meaning: Meaning = words.first(where: { $0.key == word })?.value { return meaning }
            throw error(
                known.contains(word)
                    ? "'\(word)' needs an argument, as in '\(word): ...'"
                    : NearestName.complaint(noun, word, among: known))
        case .map(let entries) where entries.count == 1:
            let word: String = entries[0].key
            if let read: (YAMLNode) throws -> Meaning = forms.first(where: { $0.key == word })?.value {
                return try read(entries[0].value)
            }
            throw ConfigurationError(
                known.contains(word) ? "'\(word)' takes no argument" : NearestName.complaint(noun, word, among: known),
                at: entries[0].keyPosition)
        default:
            throw wrongType(expected: "one \(noun)")
        }
    }

    /// One term, or a list of them.
    func terms() throws -> [YAMLNode] {
        if case .map = value { [self] } else { try list() }
    }

    func pair() throws -> (first: YAMLNode, second: YAMLNode) {
        guard case .list(let items) = value, items.count == 2 else { throw wrongType(expected: "a list of two") }
        return (items[0], items[1])
    }
}
