import RaceLintProgram

@_implementationOnly import SwiftDiagnostics
@_implementationOnly import SwiftParserDiagnostics
@_implementationOnly import SwiftSyntax

extension FileLowering {
    /// Later errors mostly follow from the first.
    private static let reportedErrors: Int = 3
    /// With more faults than this, wording them would take longer than parsing.
    private static let wordedFaults: Int = 200

    func collectSyntaxErrors(in tree: SourceFileSyntax) {
        guard tree.hasError else { return }
        let faults: [Int] = faultOffsets(in: tree)
        let errors: [(offset: Int, message: String)] =
            faults.count > Self.wordedFaults
            ? faults.map { ($0, "syntax error") }
            : ParseDiagnosticsGenerator.diagnostics(for: tree)
                .filter { $0.diagMessage.severity == .error }
                .map { ($0.position.utf8Offset, "syntax error: \($0.message)") }
        var lines: Set<Int32> = []
        for (offset, message) in errors where lines.count < Self.reportedErrors {
            let position: Position = text.position(at: offset)
            if !disabledRanges.contains(where: { $0.contains(offset) }), lines.insert(position.line).inserted {
                unit.problems.append(SourceProblem(message: message, position: position))
            }
        }
    }

    /// Where something is missing or unexpected, up to one more than `wordedFaults`.
    private func faultOffsets(in tree: SourceFileSyntax) -> [Int] {
        var offsets: [Int] = []
        var pending: [Syntax] = [Syntax(tree)]
        while let node: Syntax = pending.popLast(), offsets.count <= Self.wordedFaults {
            let faulty: [Syntax] =
                node.is(UnexpectedNodesSyntax.self) ? [] : node.children(viewMode: .all).filter(\.hasError)
            if faulty.isEmpty { offsets.append(node.positionAfterSkippingLeadingTrivia.utf8Offset) }
            pending += faulty.reversed()
        }
        return offsets
    }
}
