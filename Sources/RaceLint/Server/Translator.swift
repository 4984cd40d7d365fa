import Foundation
import RaceLintPipeline
import RaceLintProgram
import RaceLintReporting
import RaceLintRules

/// Puts what a snapshot says in the protocol's terms.
struct Translator {
    let snapshot: Snapshot
    let folder: Folder
    let documents: Documents

    private var files: SourceFiles { snapshot.report.files }

    /// By URI.
    func diagnostics() -> [String: [LSP.Diagnostic]] {
        Dictionary(grouping: snapshot.report.findings.map(\.finding)) { uri(of: $0.location.path) }.mapValues {
            $0.map(diagnostic)
        }
    }

    /// Nil on a blank, and on a line of which nothing is known.
    func hover(_ params: LSP.HoverParams) -> LSP.Hover? {
        guard let path: String = path(of: params.textDocument.uri), let line = Int32(exactly: params.position.line),
            line < .max,
            let bytes: ArraySlice<UInt8> = files.line(line + 1, of: path)
        else { return nil }
        let offset: Int = params.position.byteOffset(in: bytes)
        guard bytes.dropFirst(offset).first ?? 0 > 32 else { return nil }
        let place = Location(path: path, position: Position(line: line + 1, column: Int32(offset + 1)))
        let summary: String = snapshot.explanation(at: place).summary
        return summary.isEmpty ? nil : LSP.Hover(contents: LSP.Hover.Contents(value: summary))
    }

    /// For the findings on the lines of the range, as a cursor is seldom right on the name.
    func actions(_ params: LSP.CodeActionParams) -> [LSP.CodeAction] {
        guard params.context?.only?.contains(LSP.CodeAction.quickFix) != false,
            let path: String = path(of: params.textDocument.uri)
        else { return [] }
        let findings: [ReportedFinding] = snapshot.report.findings.filter {
            let line = Int($0.finding.location.position.line) - 1
            return $0.finding.location.path == path && params.range.start.line <= line && line <= params.range.end.line
        }
        return findings.flatMap { item -> [LSP.CodeAction] in
            let (repairs, suppression): Snapshot.Choices = snapshot.choices(for: item)
            return repairs.map { action($0, for: item.finding, isPreferred: $0.check == nil) }
                + (suppression.map { [action($0, for: item.finding, isPreferred: false)] } ?? [])
        }
    }

    private func action(_ suggestion: Suggestion, for finding: Finding, isPreferred: Bool) -> LSP.CodeAction {
        let changes: [String: [Suggestion.Edit]] = Dictionary(grouping: suggestion.edits) { uri(of: $0.path) }
        return LSP.CodeAction(
            title: suggestion.summary, diagnostics: [diagnostic(finding)], isPreferred: isPreferred,
            edit: LSP.WorkspaceEdit(changes: changes.mapValues { $0.map(textEdit) }))
    }

    private func diagnostic(_ finding: Finding) -> LSP.Diagnostic {
        let help: [Note] =
            finding.help.isEmpty ? [] : [Note(location: finding.location, message: "help: \(finding.help)")]
        let level: LSP.Level =
            switch finding.severity {
            case .error: .error
            case .warning: .warning
            case .note: .information
            }
        return LSP.Diagnostic(
            range: range(ofWordAt: finding.location), severity: level, code: finding.rule, message: finding.message,
            relatedInformation: (finding.notes + help).map {
                LSP.Diagnostic.Related(
                    location: LSP.Location(uri: uri(of: $0.location.path), range: range(ofWordAt: $0.location)),
                    message: $0.message)
            })
    }

    private func textEdit(_ edit: Suggestion.Edit) -> LSP.TextEdit {
        let usesCarriageReturns: Bool = documents.open[uri(of: edit.path)]?.usesCarriageReturns == true
        return LSP.TextEdit(
            range: LSP.Range(
                start: position(edit.start, in: edit.path),
                end: position(edit.end, in: edit.path)),
            newText: usesCarriageReturns
                ? edit.replacement.replacingOccurrences(of: "\n", with: "\r\n") : edit.replacement)
    }

    private func range(ofWordAt location: Location) -> LSP.Range {
        let end = Position(line: location.position.line, column: files.endColumn(of: location))
        return LSP.Range(start: position(location.position, in: location.path), end: position(end, in: location.path))
    }

    private func position(_ position: Position, in path: String) -> LSP.Position {
        let before: ArraySlice<UInt8> = (files.line(position.line, of: path) ?? []).prefix(
            max(0, Int(position.column) - 1))
        return LSP.Position(
            line: max(0, Int(position.line) - 1), character: String(decoding: before, as: UTF8.self).utf16.count)
    }

    private func uri(of shownPath: String) -> String {
        folder.uri(of: snapshot.project.absolute(shownPath), documents: documents)
    }

    /// As findings show it. Nil for a file that is not checked.
    private func path(of uri: String) -> String? {
        Documents.realPath(of: uri).flatMap(snapshot.project.source).map(snapshot.project.shown)
    }
}
