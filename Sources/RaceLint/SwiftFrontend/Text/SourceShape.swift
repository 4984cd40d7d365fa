/// What a pass over the bytes finds out about a file. It runs before the parser, whose recursion has no limit.
package enum SourceShape: Hashable, Sendable {
    case balanced
    /// A bracket, string or comment is left open, or closes twice.
    case unbalanced
    case nestedTooDeeply(offset: Int)
    case statementTooLong(offset: Int)

    package init(of text: [UInt8]) {
        self = text.withUnsafeBufferPointer { bytes in
            var lexer: RoughLexer = RoughLexer(bytes)
            var meter: DepthMeter = DepthMeter()
            while let token: RoughToken = lexer.next() {
                meter.add(token, startsLine: lexer.startsLine)
                if meter.nesting > SwiftFrontend.nestingLimit { return .nestedTooDeeply(offset: lexer.tokenStart) }
                if meter.length > SwiftFrontend.statementLimit { return .statementTooLong(offset: lexer.tokenStart) }
            }
            return meter.isBalanced && lexer.hasClosedEverything ? .balanced : .unbalanced
        }
    }
}

/// Gives an upper bound for the depth of the syntax tree: no level comes without a token of an unfinished statement.
private struct DepthMeter {
    private struct Level {
        var closer: UInt8 = 0
        /// The `length` of the levels around this one.
        var outer: Int = 0
        /// Since the last comma.
        var tokens: Int = 0
        /// `else if` and `<` go on nesting past commas.
        var elses: Int = 0
        var angles: Int = 0
    }

    private var level: Level = Level()
    private var enclosing: [Level] = []
    private var conditionals: Int = 0
    private var canEnd: Bool = true
    private var hasStrayCloser: Bool = false

    var nesting: Int { enclosing.count + conditionals + level.angles }
    var length: Int { level.outer + level.tokens + level.elses + level.angles }
    var isBalanced: Bool { enclosing.isEmpty && conditionals == 0 && !hasStrayCloser }

    mutating func add(_ token: RoughToken, startsLine: Bool) {
        if startsLine, canEnd, token.canStartStatement { endStatement() }
        canEnd = token.canEndStatement
        level.tokens += 1
        switch token {
        case .open(let closer):
            enclosing.append(level)
            level = Level(closer: closer, outer: length)
        case .close(let closer):
            if closer == level.closer { level = enclosing.removeLast() } else { hasStrayCloser = true }
        case .comma: level.tokens = 0
        case .semicolon: endStatement()
        case .else: level.elses += 1
        case .openAngle: level.angles += 1
        case .symbol(let length, let closedAngles, _):
            level.tokens += length - 1
            level.angles = max(0, level.angles - closedAngles)
        case .poundIf: conditionals += 1
        case .poundEndif: if conditionals > 0 { conditionals -= 1 } else { hasStrayCloser = true }
        case .operand, .prefixWord, .infixWord: break
        }
    }

    private mutating func endStatement() { level = Level(closer: level.closer, outer: level.outer) }
}
