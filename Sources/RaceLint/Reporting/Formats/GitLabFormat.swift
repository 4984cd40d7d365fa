import RaceLintRules

/// A Code Quality report.
enum GitLabFormat {
    static func render(_ report: Report) -> String {
        let entries: [JSONValue] = report.findings.map { item in
            let finding: Finding = item.finding
            let severity: String =
                finding.severity == .error ? "critical" : finding.severity == .warning ? "minor" : "info"
            return [
                "description": JSONValue(item.message), "check_name": JSONValue(finding.rule),
                "fingerprint": JSONValue(item.fingerprint), "severity": JSONValue(severity),
                "location": [
                    "path": JSONValue(report.files.repositoryPath(finding.location.path)),
                    "lines": ["begin": JSONValue(finding.location.position.line)],
                ],
            ]
        }
        return JSONValue.array(entries).text(levels: 2)
    }
}
