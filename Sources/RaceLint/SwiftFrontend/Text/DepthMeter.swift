/// Gives an upper bound for the depth of the syntax tree: no level comes without a token of an unfinished statement.
struct DepthMeter {
    /// What `if`, `switch` and `<` count as, since each costs the parser more stack than other tokens.
    private static let heavyToken: Int = 4

    /// The inside of one pair of brackets.
    private struct Level {
        var closer: UInt8 = 0
        /// The `length` of the levels around this one.
        var outer: Int = 0
        /// Since the last comma.
        var tokens: Int = 0
        /// These two go on nesting past commas.
        var branches: Int = 0
        var angles: Int = 0
        var arrays: Int = 0
        /// Whether a bracket that opens now could be part of the same type as this one.
        var continuesType: Bool = false
        var isDictionary: Bool = false
    }

    private var level: Level = Level()
    private var enclosing: [Level] = []
    private var conditionals: Int = 0
    private var canEnd: Bool = false

    var nesting: Int { enclosing.count + conditionals }
    var length: Int { level.outer + level.tokens + (level.branches + level.angles) * Self.heavyToken }
    /// Array literals that each start the one around them. Every one doubles the parser's time, as it tries for a type.
    var arrays: Int { level.arrays }

    mutating func add(_ token: RoughToken, startsLine: Bool) {
        if startsLine, canEnd, token.canStartStatement { endStatement() }
        level.tokens += 1
        switch token {
        case .open(let closer):
            let isCallOrBlock: Bool = (canEnd && !startsLine) || closer == UInt8(ascii: "}")
            let isArray: Bool = !isCallOrBlock && closer == UInt8(ascii: "]") && !level.isDictionary
            let arrays: Int = (level.continuesType && !isCallOrBlock ? level.arrays : 0) + (isArray ? 1 : 0)
            enclosing.append(level)
            level = Level(closer: closer, outer: length, arrays: arrays, continuesType: !isCallOrBlock)
        case .close(let closer):
            if closer == level.closer { level = enclosing.removeLast() }
        case .colon: level.isDictionary = level.closer == UInt8(ascii: "]")
        case .comma:
            level.tokens = 0
            if level.closer == UInt8(ascii: "]"), level.angles == 0 { level.continuesType = false }
        case .semicolon: endStatement()
        case .branchWord: level.branches += 1
        case .openAngle: level.angles += 1
        case .symbol(let length, let closedAngles, _):
            level.tokens += length - 1
            level.angles = max(0, level.angles - closedAngles)
        case .poundIf: conditionals += 1
        case .poundEndif: if conditionals > 0 { conditionals -= 1 }
        case .operand, .prefixWord, .infixWord: break
        }
        canEnd = token.canEndStatement
    }

    private mutating func endStatement() { (level.tokens, level.branches, level.angles) = (0, 0, 0) }
}
