import RaceLintRules

/// A suite for each file and a case for each finding. Notes are skipped cases, as they fail nothing.
enum JUnitFormat {
    static func render(_ report: Report) -> String {
        func failures(_ findings: [ReportedFinding]) -> String {
            String(findings.count { $0.finding.severity != .note })
        }
        var suites: [XMLElementText] = report.findingsByFile.map { path, findings in
            XMLElementText(
                "testsuite", ["name": path, "tests": String(findings.count), "failures": failures(findings)],
                children: findings.map(testCase))
        }
        // Some services take a report without cases for a broken one.
        if suites.isEmpty {
            let passed: XMLElementText = XMLElementText("testcase", ["classname": "racelint", "name": "no findings"])
            suites = [
                XMLElementText("testsuite", ["name": "racelint", "tests": "1", "failures": "0"], children: [passed])
            ]
        }
        return XMLElementText(
            "testsuites",
            [
                "name": "racelint", "tests": String(max(1, report.findings.count)),
                "failures": failures(report.findings),
            ],
            children: suites
        ).document
    }

    private static func testCase(for item: ReportedFinding) -> XMLElementText {
        let finding: Finding = item.finding
        let text: String = "\(finding.location.text.printable): \(finding.severity.rawValue): \(item.details { $0 })"
        let outcome: XMLElementText =
            finding.severity == .note
            ? XMLElementText("skipped", ["message": item.message], text: text)
            : XMLElementText("failure", ["message": item.message, "type": finding.severity.rawValue], text: text)
        // GitLab keeps only the first case of each name.
        return XMLElementText(
            "testcase",
            [
                "classname": finding.location.path, "name": "\(finding.rule) \(item.fingerprint)",
                "file": finding.location.path,
                "line": String(finding.location.position.line),
            ], children: [outcome])
    }
}
