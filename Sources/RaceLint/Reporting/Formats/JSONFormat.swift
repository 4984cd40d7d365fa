import RaceLintRules

package enum JSONFormat {
    package static func render(_ findings: [Finding]) -> String {
        let document: JSONValue = ["version": JSONValue(1), "findings": .array(findings.map(object))]
        return document.text()
    }

    private static func object(for finding: Finding) -> JSONValue {
        let notes: [JSONValue] = finding.notes.map {
            [
                "path": JSONValue($0.location.path), "line": JSONValue($0.location.position.line),
                "column": JSONValue($0.location.position.column), "message": JSONValue($0.message),
            ]
        }
        return [
            "rule": JSONValue(finding.rule), "severity": JSONValue(finding.severity.rawValue),
            "message": JSONValue(finding.message),
            "path": JSONValue(finding.location.path), "line": JSONValue(finding.location.position.line),
            "column": JSONValue(finding.location.position.column), "help": JSONValue(finding.help),
            "notes": .array(notes),
        ]
    }
}
