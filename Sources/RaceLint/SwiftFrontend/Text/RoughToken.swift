/// As much of a token as is needed to tell how deep a file nests.
enum RoughToken: Equatable {
    /// A name, literal or keyword that is none of the below.
    case operand
    /// A keyword such as `try`, which needs something after it.
    case prefixWord
    /// A keyword such as `as`, which needs something on both sides.
    case infixWord
    /// `if` or `switch`.
    case branchWord
    /// A bracket or the start of an interpolation.
    case open(closer: UInt8)
    case close(UInt8)
    /// A `<`, which may start generic arguments.
    case openAngle
    case symbol(length: Int, closedAngles: Int, isPostfix: Bool)
    case comma, colon, semicolon, poundIf, poundEndif

    var canStartStatement: Bool {
        switch self {
        case .operand, .prefixWord, .branchWord: true
        default: false
        }
    }

    var canEndStatement: Bool {
        switch self {
        case .operand, .close, .poundEndif: true
        case .symbol(_, _, let isPostfix): isPostfix
        default: false
        }
    }

    init(word bytes: UnsafeBufferPointer<UInt8>) {
        guard bytes.count <= 8 else {
            self = .operand
            return
        }
        let word: UInt64 = Self.packed(bytes)
        self = Self.keywords.first { $0.word == word }?.token ?? .operand
    }

    private static let keywords: [(word: UInt64, token: RoughToken)] = {
        let prefixes: [String] = [
            "try", "await", "unsafe", "repeat", "each", "some", "any", "copy", "consume", "let", "var",
            "inout", "return", "throw",
        ]
        let others: [(String, RoughToken)] = [
            ("if", .branchWord), ("switch", .branchWord), ("else", .infixWord), ("as", .infixWord), ("is", .infixWord),
            ("#if", .poundIf), ("#endif", .poundEndif),
            ("#else", .infixWord), ("#elseif", .infixWord),
        ]
        return (prefixes.map { ($0, .prefixWord) } + others).map { (packed($0.0.utf8), $0.1) }
    }()

    private static func packed(_ bytes: some Sequence<UInt8>) -> UInt64 { bytes.reduce(0) { $0 << 8 | UInt64($1) } }
}

extension UInt8 {
    /// A letter, digit, underscore, or part of a character outside ASCII.
    var isPartOfWord: Bool {
        (self | 0x20) &- 0x61 < 26 || self &- 0x30 < 10 || self == 0x5F || self >= 0x80
    }
}
