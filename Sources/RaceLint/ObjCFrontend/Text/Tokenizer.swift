/// Splits a file into tokens, directives and comments. It accepts any bytes.
struct Tokenizer {
    private(set) var tokens: [Token] = []
    private(set) var directives: [Directive] = []
    /// With their delimiters.
    private(set) var comments: [Range<Int>] = []

    private let bytes: [UInt8]
    private var offset: Int = 0
    private var startsLine: Bool = true
    private var directive: Directive?

    init(_ bytes: [UInt8]) {
        self.bytes = bytes
        while offset < bytes.count { advance() }
        endLine()
    }

    private func byte(_ distance: Int) -> UInt8 { offset + distance < bytes.count ? bytes[offset + distance] : 0 }

    private mutating func advance() {
        let start: Int = offset
        let first: UInt8 = bytes[offset]
        if first == UInt8(ascii: "\n") {
            endLine()
            offset += 1
        } else if first.isSpace {
            offset += 1
        } else if first.isDigit || (first == UInt8(ascii: ".") && byte(1).isDigit) {
            skipNumber()
            add(.number, from: start)
        } else if first.isWordPart || (first == UInt8(ascii: "@") && byte(1).isWordPart && !byte(1).isDigit) {
            repeat { offset += 1 } while byte(0).isWordPart
            add(first.isWordPart ? .word : .atWord, from: start)
        } else {
            advanceOverSymbol(Unicode.Scalar(first), Unicode.Scalar(byte(1)))
        }
    }

    private mutating func advanceOverSymbol(_ first: Unicode.Scalar, _ second: Unicode.Scalar) {
        let start: Int = offset
        switch (first, second) {
        case ("\\", _):
            repeat { offset += 1 } while byte(0) == UInt8(ascii: " ") || byte(0) == UInt8(ascii: "\r")
            if byte(0) == UInt8(ascii: "\n") { offset += 1 }
        case ("/", "/"), ("/", "*"):
            offset = bytes.endOfComment(at: start)
            comments.append(start..<offset)
        case ("\"", _), ("'", _), ("@", "\""):
            skipString()
            add(.string, from: start)
        case ("#", _) where startsLine && directive == nil:
            directive = Directive(name: "", tokens: [], range: start..<start)
            offset += 1
        case ("-", ">"), ("=", "="), ("!", "="), ("<", "="), (">", "="), (":", ":"), ("#", "#"):
            offset += 2
            add(.punctuation, from: start)
        default:
            offset += 1
            add(.punctuation, from: start)
        }
    }

    private mutating func skipNumber() {
        repeat {
            let isExponent: Bool = byte(0) | 0x20 == UInt8(ascii: "e")
            offset += isExponent && (byte(1) == UInt8(ascii: "-") || byte(1) == UInt8(ascii: "+")) ? 2 : 1
        } while byte(0).isWordPart || byte(0) == UInt8(ascii: ".")
    }

    private mutating func skipString() {
        if byte(0) == UInt8(ascii: "@") { offset += 1 }
        let quote: UInt8 = byte(0)
        offset += 1
        while offset < bytes.count, byte(0) != quote, byte(0) != UInt8(ascii: "\n") {
            offset += byte(0) == UInt8(ascii: "\\") ? 2 : 1
        }
        offset = min(bytes.count, byte(0) == quote ? offset + 1 : offset)
    }

    private mutating func add(_ kind: Token.Kind, from start: Int) {
        let text: String = kind == .string ? "" : String(decoding: bytes[start..<offset], as: UTF8.self)
        let token: Token = Token(kind: kind, text: text, range: start..<offset, startsLine: startsLine)
        startsLine = false
        if directive == nil {
            tokens.append(token)
        } else if directive?.name == "" {
            directive?.name = kind == .word ? text : "?"
        } else {
            directive?.tokens.append(token)
        }
    }

    private mutating func endLine() {
        if var finished: Directive = directive {
            finished.range = finished.range.lowerBound..<offset
            directives.append(finished)
        }
        directive = nil
        startsLine = true
    }
}

extension [UInt8] {
    /// The offset after the comment that starts at `start`. A line comment does not include its line end.
    func endOfComment(at start: Int) -> Int {
        var offset: Int = start + 2
        if self[start + 1] == UInt8(ascii: "/") {
            while offset < count, self[offset] != UInt8(ascii: "\n") || self[offset - 1] == UInt8(ascii: "\\") {
                offset += 1
            }
            return offset
        }
        while offset + 1 < count, self[offset] != UInt8(ascii: "*") || self[offset + 1] != UInt8(ascii: "/") {
            offset += 1
        }
        return Swift.min(count, offset + 2)
    }
}
