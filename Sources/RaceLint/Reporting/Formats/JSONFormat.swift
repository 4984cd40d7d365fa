import RaceLintProgram
import RaceLintRules

enum JSONFormat {
    static func render(_ report: Report) -> String {
        let document: JSONValue = ["version": JSONValue(1), "findings": .array(report.findings.map(object))]
        return document.text(levels: 4)
    }

    private static func object(for item: ReportedFinding) -> JSONValue {
        let finding: Finding = item.finding
        let notes: [JSONValue] = finding.notes.map {
            [
                "path": JSONValue($0.location.path), "line": JSONValue($0.location.position.line),
                "column": JSONValue($0.location.position.column), "message": JSONValue($0.message),
                "domain": $0.domain.map(JSONValue.string),
            ]
        }
        return [
            "rule": JSONValue(finding.rule), "severity": JSONValue(finding.severity.rawValue),
            "message": JSONValue(finding.message),
            "path": JSONValue(finding.location.path), "line": JSONValue(finding.location.position.line),
            "column": JSONValue(finding.location.position.column), "declaration": JSONValue(finding.declaration),
            "help": JSONValue(finding.help),
            "fingerprint": JSONValue(item.fingerprint), "confirmed": .bool(item.isConfirmed), "notes": .array(notes),
        ]
    }
}
