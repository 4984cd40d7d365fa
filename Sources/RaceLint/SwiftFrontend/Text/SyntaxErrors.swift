import RaceLintProgram

@_implementationOnly import SwiftDiagnostics
@_implementationOnly import SwiftParserDiagnostics
@_implementationOnly import SwiftSyntax

extension FileLowering {
    /// Later errors mostly follow from the first.
    private static let reportedErrors: Int = 3

    func collectSyntaxErrors(in tree: SourceFileSyntax) {
        guard tree.hasError else { return }
        var lines: Set<Int32> = []
        for diagnostic in ParseDiagnosticsGenerator.diagnostics(for: tree) {
            guard diagnostic.diagMessage.severity == .error else { continue }
            let offset: Int = diagnostic.position.utf8Offset
            let position: Position = text.position(at: offset)
            guard !disabledRanges.contains(where: { $0.contains(offset) }), lines.insert(position.line).inserted else {
                continue
            }
            unit.problems.append(SourceProblem(message: "syntax error: \(diagnostic.message)", position: position))
            if lines.count == Self.reportedErrors { return }
        }
    }
}
