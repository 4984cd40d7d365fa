import Foundation

/// Just enough of Swift's lexical structure to rewrite a case, sharing no code with the frontend that it tests.
struct CaseToken: Equatable {
    enum Kind {
        case word, symbol, space, comment, stringText
        /// A line break in code, as opposed to one in a comment or string.
        case newline
    }

    var kind: Kind
    var text: String

    var isCode: Bool { kind == .word || kind == .symbol }

    /// The texts of the tokens join to the source.
    static func scan(_ source: String) -> [CaseToken] {
        var scanner = CaseScanner(bytes: Array(source.utf8))
        scanner.scanCode(isInterpolation: false)
        return scanner.tokens
    }
}

private struct CaseScanner {
    let bytes: [UInt8]
    var start = 0
    var index = 0
    var tokens: [CaseToken] = []

    private var isAtEnd: Bool { index >= bytes.count }

    private var isAtWord: Bool {
        guard !isAtEnd else { return false }
        let byte = bytes[index]
        return byte > 127 || byte == UInt8(ascii: "_") || isalnum(Int32(byte)) != 0
    }

    private func sees(_ text: String) -> Bool {
        !isAtEnd && bytes[index] == text.utf8.first && bytes[index...].starts(with: text.utf8)
    }

    private mutating func take(_ text: String) -> Bool {
        guard sees(text) else { return false }
        index += text.utf8.count
        return true
    }

    private mutating func emit(_ kind: CaseToken.Kind) {
        index = min(index, bytes.count)
        tokens.append(CaseToken(kind: kind, text: String(decoding: bytes[start..<index], as: UTF8.self)))
        start = index
    }

    mutating func scanCode(isInterpolation: Bool) {
        var depth = 0
        while !isAtEnd {
            if isAtWord {
                while isAtWord { index += 1 }
                emit(.word)
            } else if take(" ") {
                while take(" ") {}
                emit(.space)
            } else if take("\n") {
                emit(isInterpolation ? .space : .newline)
            } else if take("//") {
                while !isAtEnd && !sees("\n") { index += 1 }
                emit(.comment)
            } else if take("/*") {
                scanBlockComment()
            } else if sees("\"") || sees("#\"") || sees("##\"") {
                scanString()
            } else {
                depth += sees("(") ? 1 : sees(")") ? -1 : 0
                if !take("->") && !take("...") { index += 1 }
                emit(.symbol)
                if isInterpolation && depth == 0 { return }
            }
        }
    }

    private mutating func scanBlockComment() {
        var depth = 1
        while !isAtEnd && depth > 0 {
            if take("/*") { depth += 1 } else if take("*/") { depth -= 1 } else { index += 1 }
        }
        emit(.comment)
    }

    private mutating func scanString() {
        var hashes = ""
        while take("#") { hashes += "#" }
        let quote = sees("\"\"\"") ? "\"\"\"" : "\""
        index += quote.count
        while !isAtEnd && !take(quote + hashes) {
            if take("\\" + hashes), sees("(") {
                emit(.stringText)
                scanCode(isInterpolation: true)
            } else {
                index += 1
            }
        }
        emit(.stringText)
    }
}
