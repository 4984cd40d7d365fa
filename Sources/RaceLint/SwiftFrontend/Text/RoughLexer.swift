/// Splits Swift into rough tokens, skipping comments and the text of strings and regular expressions.
struct RoughLexer {
    private struct Quotes {
        var hashes: Int
        var isMultiline: Bool
    }

    private(set) var tokenStart: Int = 0
    /// Whether a line break comes before the last token.
    private(set) var startsLine: Bool = false
    private let bytes: UnsafeBufferPointer<UInt8>
    private var offset: Int = 0
    private var previous: RoughToken = .semicolon
    /// The strings whose interpolation is being read, each with the number of parentheses open in it.
    private var interpolations: [(quotes: Quotes, parentheses: Int)] = []
    private var resumedString: Quotes?

    init(_ bytes: UnsafeBufferPointer<UInt8>) { self.bytes = bytes }

    mutating func next() -> RoughToken? {
        startsLine = false
        if let quotes: Quotes = resumedString.take() {
            previous = stringText(quotes)
            return previous
        }
        let previousEnd: Int = offset
        skipSpaceAndComments()
        guard offset < bytes.count else { return nil }
        tokenStart = offset
        previous = token(isAttached: previousEnd == offset && previous.canEndStatement)
        return previous
    }

    private func peek(_ distance: Int = 0) -> Unicode.Scalar {
        offset + distance < bytes.count ? Unicode.Scalar(bytes[offset + distance]) : "\0"
    }

    private mutating func skipSpaceAndComments() {
        while offset < bytes.count {
            if bytes[offset] <= 0x20 {
                if peek() == "\n" { startsLine = true }
                offset += 1
            } else if peek() == "/", peek(1) == "/" {
                while offset < bytes.count, peek() != "\n" { offset += 1 }
            } else if peek() == "/", peek(1) == "*" {
                skipBlockComment()
            } else {
                return
            }
        }
    }

    private mutating func skipBlockComment() {
        var depth: Int = 0
        repeat {
            let change: Int = peek() == "/" && peek(1) == "*" ? 1 : peek() == "*" && peek(1) == "/" ? -1 : 0
            depth += change
            offset += change == 0 ? 1 : 2
        } while depth > 0 && offset < bytes.count
    }

    /// - Parameter isAttached: Whether the token follows an operand without a space.
    private mutating func token(isAttached: Bool) -> RoughToken {
        if bytes[offset].isPartOfWord { return word() }
        let first: Unicode.Scalar = peek()
        switch first {
        case "\"", "#": return delimited()
        case "@", "$": return word()
        case "`": return quotedName()
        case "/" where !isAttached && skipBareRegex(): return .operand
        case _ where Self.isOperator(first): return symbol(isAttached: isAttached)
        default: offset += 1
        }
        switch first {
        case "(":
            if !interpolations.isEmpty { interpolations[interpolations.count - 1].parentheses += 1 }
            return .open(closer: UInt8(ascii: ")"))
        case ")":
            if let open: Int = interpolations.last?.parentheses {
                interpolations[interpolations.count - 1].parentheses = open - 1
                if open == 1 { resumedString = interpolations.removeLast().quotes }
            }
            return .close(UInt8(ascii: ")"))
        case "[": return .open(closer: UInt8(ascii: "]"))
        case "{": return .open(closer: UInt8(ascii: "}"))
        case "]", "}": return .close(UInt8(ascii: first))
        case ",": return .comma
        case ":": return .colon
        case ";": return .semicolon
        default: return .symbol(length: 1, closedAngles: 0, isPostfix: false)
        }
    }

    private mutating func word() -> RoughToken {
        let start: Int = offset
        repeat { offset += 1 } while offset < bytes.count && bytes[offset].isPartOfWord
        return RoughToken(word: UnsafeBufferPointer(rebasing: bytes[start..<offset]))
    }

    private mutating func quotedName() -> RoughToken {
        repeat { offset += 1 } while offset < bytes.count && peek() != "`" && peek() != "\n"
        if peek() == "`" { offset += 1 }
        return .operand
    }

    private static func isOperator(_ character: Unicode.Scalar) -> Bool {
        switch character {
        case ".", "=", "?", "!", "-", "+", "*", "/", "%", "<", ">", "&", "|", "^", "~": true
        default: false
        }
    }

    private mutating func symbol(isAttached: Bool) -> RoughToken {
        let first: Unicode.Scalar = peek()
        var closedAngles: Int = 0
        var last: Unicode.Scalar = " "
        repeat {
            if peek() == ">", last != "-" { closedAngles += 1 }
            last = peek()
            offset += 1
        } while Self.isOperator(peek()) && !(peek() == "/" && (peek(1) == "/" || peek(1) == "*"))
        let length: Int = offset - tokenStart
        if first == "<", length == 1 { return .openAngle }
        return .symbol(length: length, closedAngles: closedAngles, isPostfix: isAttached && last != ".")
    }

    /// A string, a regular expression between `#/` and `/#`, or a word such as `#if`.
    private mutating func delimited() -> RoughToken {
        var hashes: Int = 0
        while peek(hashes) == "#" { hashes += 1 }
        guard peek(hashes) == "\"" || peek(hashes) == "/" else {
            offset += hashes - 1
            return word()
        }
        offset += hashes
        if peek() == "/" {
            repeat { offset += peek() == "\\" ? 2 : 1 } while offset < bytes.count && !isAt("/", hashes: hashes)
            if offset < bytes.count { offset += 1 + hashes }
            return .operand
        }
        let isMultiline: Bool = peek(1) == "\"" && peek(2) == "\"" && (hashes == 0 || !closesOnThisLine(hashes: hashes))
        offset += isMultiline ? 3 : 1
        return stringText(Quotes(hashes: hashes, isMultiline: isMultiline))
    }

    /// `#"""#` is a string of one quotation mark.
    private func closesOnThisLine(hashes: Int) -> Bool {
        var distance: Int = 1
        while offset + distance < bytes.count, peek(distance) != "\n" {
            if isAt("\"", hashes: hashes, distance: distance) { return true }
            distance += 1
        }
        return false
    }

    private func isAt(_ character: Unicode.Scalar, hashes: Int, distance: Int = 0) -> Bool {
        peek(distance) == character && (0..<hashes).allSatisfy { peek(distance + 1 + $0) == "#" }
    }

    /// Reads up to the end of a string, or to its next interpolation.
    private mutating func stringText(_ quotes: Quotes) -> RoughToken {
        let marks: Int = quotes.isMultiline ? 3 : 1
        while offset < bytes.count, quotes.isMultiline || peek() != "\n" {
            if isAt("\\", hashes: quotes.hashes) {
                offset += quotes.hashes + 2
                guard peek(-1) == "(" else { continue }
                interpolations.append((quotes, 1))
                return .open(closer: UInt8(ascii: ")"))
            }
            if peek() == "\"", marks == 1 || peek(1) == "\"", isAt("\"", hashes: quotes.hashes, distance: marks - 1) {
                offset += marks + quotes.hashes
                return .operand
            }
            offset += 1
        }
        return .operand
    }

    /// `/x/` is a regular expression where an operand can start, if it has no space at either end and no stray `)`.
    private mutating func skipBareRegex() -> Bool {
        guard peek(1) > " ", startsLine || !previous.canEndStatement else { return false }
        var distance: Int = 1
        var groups: Int = 0
        var isInClass: Bool = false
        while offset + distance < bytes.count, peek(distance) != "\n", groups >= 0 {
            switch peek(distance) {
            case "\\": distance += 1
            case "[": isInClass = true
            case "]": isInClass = false
            case "(" where !isInClass: groups += 1
            case ")" where !isInClass: groups -= 1
            case "/":
                guard peek(distance - 1) != " " else { return false }
                offset += distance + 1
                return true
            default: break
            }
            distance += 1
        }
        return false
    }
}
