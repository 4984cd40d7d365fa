import RaceLintProgram

/// A source line made fit to show: no tabs, no control characters, and cut down to the part around the marked word.
struct Excerpt {
    var before: String
    var word: String
    var after: String

    init?(_ text: SourceText, at position: Position) {
        guard let parts: (before: String, word: String, after: String) = text.split(at: position) else { return nil }
        let (head, tail): (Substring, Substring) = (parts.before.suffix(120), parts.after.prefix(120))
        before = (head.utf8.count < parts.before.utf8.count ? "…" : "") + Self.shown(head)
        word = Self.shown(parts.word.prefix(120))
        after = Self.shown(tail) + (tail.utf8.count < parts.after.utf8.count ? "…" : "")
    }

    static func shown(_ text: Substring) -> String {
        String(text).replacingScalars { $0 == "\t" ? "    " : nil }.printable
    }

    /// In a terminal's cells, where emoji and East Asian characters take two.
    static func width(of text: String) -> Int {
        text.reduce(0) { total, character in
            let isWide: Bool = character.unicodeScalars.contains { scalar in
                switch scalar.value {
                case 0x1100...0x115f, 0x2e80...0xa4cf, 0xac00...0xd7a3, 0xf900...0xfaff, 0xfe0f, 0xfe30...0xfe6f,
                    0xff00...0xff60,
                    0xffe0...0xffe6, 0x20000...0x3fffd:
                    true
                default: scalar.properties.isEmojiPresentation
                }
            }
            return total + (isWide ? 2 : 1)
        }
    }
}
