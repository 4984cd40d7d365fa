import RaceLintProgram
import SwiftParser
import SwiftSyntax

package enum SwiftFrontend {
    /// How many levels a lowered tree may have. A link of a chain, such as `.f()`, takes two.
    package static let depthLimit: Int = 1_000
    /// How deep brackets and `#if` may nest.
    package static let nestingLimit: Int = 200
    /// How many array literals may start together, as in `[[[`.
    package static let arrayLimit: Int = 10
    /// How many local functions one body may have.
    package static let localFunctionLimit: Int = 500
    /// How many tokens a statement may have, not counting those in brackets or before a comma.
    package static let statementLimit: Int = 5_000

    /// Lowers one file. `source` is valid UTF-8 without a byte order mark.
    ///
    /// Code near the limits needs a stack of many megabytes.
    package static func lower(_ source: [UInt8]) -> SourceUnit {
        guard !source.isEmpty else { return SourceUnit(language: .swift) }
        let text: SourceText = SourceText(source)
        if let refusal: SourceProblem = refusal(of: text) { return SourceUnit(language: .swift, problems: [refusal]) }
        let tree: SourceFileSyntax = parse(source)
        let file: FileLowering = FileLowering(text: text)
        file.lowerTopLevel(tree.statements)
        file.collectDirectives(in: tree)
        file.collectSyntaxErrors(in: tree)
        return file.unit
    }

    /// The language modes differ in the spaces that they allow around attributes, and a file does not say its mode.
    static func parse(_ source: [UInt8]) -> SourceFileSyntax {
        source.withUnsafeBufferPointer { bytes in
            let current: SourceFileSyntax = Parser.parse(
                source: bytes, maximumNestingLevel: 2 * nestingLimit, swiftVersion: .v6)
            guard current.hasError else { return current }
            let older: SourceFileSyntax = Parser.parse(
                source: bytes, maximumNestingLevel: 2 * nestingLimit, swiftVersion: .v5)
            return older.hasError ? current : older
        }
    }

    private static func refusal(of text: SourceText) -> SourceProblem? {
        switch SourceShape(of: text.bytes) {
        case .withinLimits:
            nil
        case .nestedTooDeeply(let offset):
            SourceProblem(
                message: "brackets nest deeper than the limit of \(nestingLimit)", position: text.position(at: offset))
        case .arraysNestedTooDeeply(let offset):
            SourceProblem(
                message: "array literals nest deeper than the limit of \(arrayLimit)",
                position: text.position(at: offset))
        case .statementTooLong(let offset):
            SourceProblem(
                message: "a statement is longer than the limit of \(statementLimit) tokens",
                position: text.position(at: offset))
        }
    }
}
