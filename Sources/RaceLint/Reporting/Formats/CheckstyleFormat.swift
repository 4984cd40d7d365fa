import RaceLintRules

enum CheckstyleFormat {
    static func render(_ report: Report) -> String {
        let files: [XMLElementText] = report.findingsByFile.map {
            XMLElementText("file", ["name": $0.path], children: $0.findings.map(element))
        }
        return XMLElementText("checkstyle", ["version": "4.3"], children: files).document
    }

    private static func element(for item: ReportedFinding) -> XMLElementText {
        let finding: Finding = item.finding
        return XMLElementText(
            "error",
            [
                "line": String(finding.location.position.line), "column": String(finding.location.position.column),
                "severity": finding.severity == .note ? "info" : finding.severity.rawValue, "message": item.message,
                "source": finding.rule,
            ])
    }
}
