import RaceLintProgram

/// The text that clang parsed: the prelude, the headers and then the file. Clang's tree leaves out operators, and the
/// names in expressions that did not type-check, so those are read from here.
struct ParsedText {
    let bytes: [UInt8]
    let file: SourceFile
    /// Where `file` starts.
    let fileStart: Int
    let preludeEnd: Int
    /// What the file and its headers declare at file scope.
    let globals: Set<String>

    init(preamble: [UInt8], preludeEnd: Int, file: SourceFile, globals: Set<String>) {
        self.preludeEnd = preludeEnd
        self.globals = globals
        bytes = preamble + file.edited.bytes + "\n\n".utf8
        fileStart = preamble.count
        self.file = file
    }

    func offsetInFile(_ offset: Int) -> Int { file.edited.originalOffset(of: max(0, offset - fileStart)) }

    func position(at offset: Int) -> Position { file.position(at: offsetInFile(offset)) }

    /// Skips spaces and comments.
    func startOfToken(from start: Int) -> Int {
        var offset: Int = start
        while offset + 1 < bytes.count {
            let isComment: Bool =
                bytes[offset] == UInt8(ascii: "/")
                && (bytes[offset + 1] == UInt8(ascii: "/") || bytes[offset + 1] == UInt8(ascii: "*"))
            guard isComment || bytes[offset].isSpace else { break }
            offset = isComment ? bytes.endOfComment(at: offset) : offset + 1
        }
        return min(offset, bytes.count)
    }

    /// The next word, or else the next operator or bracket.
    func token(from start: Int) -> String {
        let rest: ArraySlice<UInt8> = bytes[startOfToken(from: start)...]
        let word: ArraySlice<UInt8> = rest.prefix(while: \.isWordPart)
        guard word.isEmpty else { return String(decoding: word, as: UTF8.self) }
        let pair: String = String(decoding: rest.prefix(2), as: UTF8.self)
        return Self.pairs.contains(pair) ? pair : String(decoding: rest.prefix(1), as: UTF8.self)
    }

    func selector(of message: Cursor) -> String {
        let marked: String = message.selectorOffsets.map { offset in
            let piece: String = token(from: offset)
            return piece == ":" ? piece : token(from: offset + piece.utf8.count) == ":" ? piece + ":" : piece
        }.joined()
        return marked.hasPrefix(Rewriter.selectorMark) ? String(marked.dropFirst()) : marked
    }

    /// The offset after the next word, or after the next brackets with all that they hold.
    func endOfOperand(from start: Int) -> Int {
        var offset: Int = start
        var depth: Int = 0
        repeat {
            let next: String = token(from: offset)
            depth += ["(", "[", "@["].contains(next) ? 1 : [")", "]"].contains(next) ? -1 : 0
            offset = startOfToken(from: offset) + max(1, next.utf8.count)
        } while depth > 0 && offset < bytes.count
        return min(offset, bytes.count)
    }

    func word(endingAt end: Int) -> String {
        let before: ArraySlice<UInt8> = bytes.prefix(end)
        let start: Int = (before.lastIndex { !$0.isWordPart } ?? -1) + 1
        return String(decoding: before[start...], as: UTF8.self)
    }

    /// The operator that is written before an offset.
    func symbol(before offset: Int) -> String {
        let end: Int = (bytes.prefix(offset).lastIndex { !$0.isSpace } ?? -1) + 1
        let pair: String = String(decoding: bytes.prefix(end).suffix(2), as: UTF8.self)
        return Self.pairs.contains(pair) ? pair : String(pair.suffix(1))
    }

    private static let pairs: Set<String> = Keywords.words("== != <= >= && || -> ++ -- += -= *= /= %= |= &= ^= @[ @{")
}
