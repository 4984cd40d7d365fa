import RaceLintProgram
import RaceLintRules

/// SARIF 2.1.0, with all that GitHub's code scanning requires.
struct SARIFFormat {
    private static let schema: String =
        "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

    let files: SourceFiles

    func render(_ report: Report) -> String {
        let driver: JSONValue = [
            "name": "racelint", "semanticVersion": JSONValue(Report.toolVersion),
            "rules": .array(RuleCatalog.all.map(descriptor)),
        ]
        let run: JSONValue = [
            "tool": ["driver": driver], "columnKind": "utf16CodeUnits", "results": .array(report.findings.map(result)),
        ]
        let document: JSONValue = ["$schema": JSONValue(Self.schema), "version": "2.1.0", "runs": [run]]
        return document.text(levels: 7)
    }

    private func descriptor(for rule: Rule) -> JSONValue {
        let help: String =
            "\(rule.explanation)\n\nWrong:\n\n```swift\n\(rule.wrongExample)\n```\n\nRight:\n\n```swift\n\(rule.rightExample)\n```"
        let opening: Substring = rule.explanation.prefix { $0 != "\n" }
        return [
            "id": JSONValue(rule.id), "shortDescription": ["text": JSONValue(rule.summary)],
            "fullDescription": ["text": JSONValue(String("\(rule.summary) \(opening)".prefix(1024)))],
            "help": ["text": JSONValue(rule.explanation), "markdown": JSONValue(help)],
            "defaultConfiguration": ["level": JSONValue(rule.defaultSeverity.rawValue)],
            "properties": ["tags": ["concurrency", "correctness"]],
        ]
    }

    private func result(for item: ReportedFinding) -> JSONValue {
        let finding: Finding = item.finding
        let steps: [JSONValue] = finding.notes.map { ["location": location($0.location, message: $0.message)] }
        let flow: JSONValue = ["threadFlows": [["locations": .array(steps)]]]
        return [
            "ruleId": JSONValue(finding.rule),
            "ruleIndex": RuleCatalog.all.firstIndex { $0.id == finding.rule }.map(JSONValue.number),
            "level": JSONValue(finding.severity.rawValue),
            "message": message(item.message + (finding.help.isEmpty ? "" : ". Help: \(finding.help)")),
            "locations": [location(finding.location, message: nil)],
            // GitHub's own key, `primaryLocationLineHash`, is filled in by its upload action.
            "partialFingerprints": ["racelint/v1": JSONValue(item.fingerprint)],
            "codeFlows": steps.isEmpty ? nil : [flow], "properties": ["confirmed": .bool(item.isConfirmed)],
        ]
    }

    private func location(_ location: Location, message text: String?) -> JSONValue {
        let parts: (before: String, word: String, after: String)? = files[location.path].split(at: location.position)
        let column: Int = parts.map { $0.before.utf16.count + 1 } ?? max(1, Int(location.position.column))
        let line: JSONValue = JSONValue(max(1, location.position.line))
        let region: JSONValue = [
            "startLine": line, "startColumn": JSONValue(column), "endLine": line,
            "endColumn": JSONValue(column + (parts?.word.utf16.count ?? 0)),
        ]
        let artifact: JSONValue = ["uri": JSONValue(Self.uri(files.repositoryPath(location.path)))]
        return ["physicalLocation": ["artifactLocation": artifact, "region": region], "message": text.map(message)]
    }

    /// Braces would be placeholders, and brackets links.
    private func message(_ text: String) -> JSONValue {
        ["text": JSONValue(text.replacingScalars { ["{": "{{", "}": "}}", "[": "\\[", "]": "\\]"][$0] })]
    }

    private static func uri(_ path: String) -> String {
        path.utf8.map { byte in
            switch Unicode.Scalar(byte) {
            case "a"..."z", "A"..."Z", "0"..."9", "-", ".", "_", "~", "/": String(Unicode.Scalar(byte))
            default: "%" + hex(UInt64(byte), digits: 2).uppercased()
            }
        }.joined()
    }
}
