import RaceLintProgram

@_implementationOnly import SwiftParser
@_implementationOnly import SwiftSyntax

package enum SwiftFrontend {
    /// How many levels a lowered tree may have. A link of a chain, such as `.f()`, takes two.
    package static let depthLimit: Int = 1_000
    /// How deep brackets may nest.
    package static let nestingLimit: Int = 200

    /// Lowers one file. `source` is valid UTF-8 without a byte order mark.
    package static func lower(_ source: [UInt8]) -> SourceUnit {
        guard !source.isEmpty else { return SourceUnit(language: .swift) }
        let tree: SourceFileSyntax = source.withUnsafeBufferPointer {
            Parser.parse(source: $0, maximumNestingLevel: nestingLimit)
        }
        let file: FileLowering = FileLowering(text: SourceText(source))
        file.lowerTopLevel(tree.statements)
        file.collectDirectives(in: tree)
        file.collectSyntaxErrors(in: tree)
        return file.unit
    }
}
