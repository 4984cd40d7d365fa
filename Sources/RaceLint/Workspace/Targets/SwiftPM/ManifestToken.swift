/// A package manifest, cut just finely enough to read its targets without running it.
enum ManifestToken: Equatable {
    case word(String)
    /// As written, with any escapes and interpolations.
    case string(String)
    case symbol(String)
    case newline
    /// What stands between a pair of brackets, with the opening one.
    case group(Unicode.Scalar, [ManifestToken])

    var word: String? { if case .word(let text) = self { text } else { nil } }

    var string: String? { if case .string(let text) = self { text } else { nil } }

    func contents(_ bracket: Unicode.Scalar? = nil) -> [ManifestToken]? {
        if case .group(let open, let tokens) = self, open == bracket ?? open { tokens } else { nil }
    }
}

extension ArraySlice<ManifestToken> {
    /// The tokens of all groups too, without their brackets.
    var flattened: [ManifestToken] { flatMap { $0.contents()?[...].flattened ?? [$0] } }

    /// The value of an argument, when these are the tokens between a call's parentheses.
    func argument(_ label: String) -> ArraySlice<ManifestToken>? {
        split(separator: .symbol(",")).lazy.map { $0.drop { $0 == .newline } }
            .first { $0.starts(with: [.word(label), .symbol(":")]) }?.dropFirst(2).drop { $0 == .newline }
    }

    /// Up to the first line end that does not lie in the middle of an expression.
    var firstStatement: ArraySlice<ManifestToken> {
        func continues(_ index: Int) -> Bool {
            guard indices.contains(index), case .symbol(let text) = self[index] else { return false }
            return ["=", "+", "+=", ".", "??", "?", ":", "&&", "||"].contains(text)
        }
        return self[..<(indices.first { self[$0] == .newline && !continues($0 - 1) && !continues($0 + 1) } ?? endIndex)]
    }
}

struct ManifestLexer {
    private static let nestingLimit: Int = 64
    private var rest: ArraySlice<UInt8>

    static func tokens(of text: [UInt8]) throws(WorkspaceError) -> [ManifestToken] {
        var lexer: ManifestLexer = ManifestLexer(rest: text[...])
        do {
            return try lexer.tokens(until: nil, depth: 0)
        } catch {
            throw WorkspaceError("line \(text[..<lexer.rest.startIndex].count { $0 == 10 } + 1): \(error)")
        }
    }

    private mutating func tokens(until close: Unicode.Scalar?, depth: Int) throws(WorkspaceError) -> [ManifestToken] {
        guard depth < Self.nestingLimit else { throw WorkspaceError("brackets nest deeper than \(Self.nestingLimit)") }
        var found: [ManifestToken] = []
        while let byte: UInt8 = rest.first {
            let scalar: Unicode.Scalar = Unicode.Scalar(byte)
            if take("//") {
                rest = rest.drop { $0 != 10 }
            } else if take("/*") {
                skipBlockComment()
            } else if Self.isWordPart(byte) {
                found.append(.word(take(while: Self.isWordPart)))
            } else if scalar == "\"" || scalar == "#" && rest.prefix(9).drop(while: { $0 == byte }).first == 34 {
                found.append(.string(try string(depth: depth)))
            } else if let pair: String = ["==", "!=", "&&", "||", "+=", "??"].first(where: { take($0) }) {
                found.append(.symbol(pair))
            } else {
                rest.removeFirst()
                switch scalar {
                case close: return found
                case "(", "[", "{":
                    let partner: Unicode.Scalar = scalar == "(" ? ")" : scalar == "[" ? "]" : "}"
                    found.append(.group(scalar, try tokens(until: partner, depth: depth + 1)))
                case ")", "]", "}": throw WorkspaceError("unexpected '\(scalar)'")
                case "\n", ";": if found.last != .newline { found.append(.newline) }
                case "\0"..." ", "`": break
                default: found.append(.symbol(String(scalar)))
                }
            }
        }
        if let close: Unicode.Scalar { throw WorkspaceError("a '\(close)' is missing") }
        return found
    }

    private mutating func string(depth: Int) throws(WorkspaceError) -> String {
        let hashes: String = take { $0 == UInt8(ascii: "#") }
        let quote: String = take("\"\"\"") ? "\"\"\"" : take("\"") ? "\"" : ""
        let (close, escape): (String, String) = (quote + hashes, "\\" + hashes)
        let start: ArraySlice<UInt8> = rest
        while !rest.isEmpty {
            let end: Int = rest.startIndex
            if take(close) { return String(decoding: start[..<end], as: UTF8.self) }
            if take(escape), take("(") { _ = try tokens(until: ")", depth: depth + 1) } else { _ = rest.popFirst() }
        }
        rest = start
        throw WorkspaceError("a string does not end")
    }

    private mutating func skipBlockComment() {
        var depth: Int = 1
        while depth > 0, !rest.isEmpty {
            if take("/*") { depth += 1 } else if take("*/") { depth -= 1 } else { rest.removeFirst() }
        }
    }

    private static func isWordPart(_ byte: UInt8) -> Bool {
        switch Unicode.Scalar(byte) {
        case "a"..."z", "A"..."Z", "0"..."9", "_", "$", "\u{80}"...: true
        default: false
        }
    }

    private mutating func take(_ text: String) -> Bool {
        guard rest.first == text.utf8.first, rest.starts(with: text.utf8) else { return false }
        rest.removeFirst(text.utf8.count)
        return true
    }

    private mutating func take(while belongs: (UInt8) -> Bool) -> String {
        let run: ArraySlice<UInt8> = rest.prefix(while: belongs)
        rest.removeFirst(run.count)
        return String(decoding: run, as: UTF8.self)
    }
}
