/// What a pass over the bytes finds out about a file. It runs before the parser, whose recursion has no limit.
enum SourceShape {
    case withinLimits
    case nestedTooDeeply(offset: Int)
    case arraysNestedTooDeeply(offset: Int)
    case statementTooLong(offset: Int)

    init(of text: [UInt8]) {
        self = text.withUnsafeBufferPointer { bytes in
            var lexer: RoughLexer = RoughLexer(bytes)
            var meter: DepthMeter = DepthMeter()
            while let token: RoughToken = lexer.next() {
                meter.add(token, startsLine: lexer.startsLine)
                if meter.nesting > SwiftFrontend.nestingLimit { return .nestedTooDeeply(offset: lexer.tokenStart) }
                if meter.arrays > SwiftFrontend.arrayLimit { return .arraysNestedTooDeeply(offset: lexer.tokenStart) }
                if meter.length > SwiftFrontend.statementLimit { return .statementTooLong(offset: lexer.tokenStart) }
            }
            return .withinLimits
        }
    }
}
