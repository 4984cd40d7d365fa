import RaceLintProgram
import RaceLintRules

/// Workflow commands, which GitHub Actions shows as annotations.
package enum GitHubFormat {
    /// GitHub drops a summary of more than 1 MiB, and other tools may share it.
    private static let summaryLimit: Int = 900_000

    static func render(_ report: Report) -> String {
        report.findings.map { item in
            let finding: Finding = item.finding
            let path: String = escaped(report.files.repositoryPath(finding.location.path).printable, also: ":,")
            let position: Position = finding.location.position
            return
                "::\(finding.severity == .note ? "notice" : finding.severity.rawValue) file=\(path),line=\(position.line),"
                + "col=\(position.column),title=\(escaped(finding.rule, also: ":,"))::\(escaped(item.details(path: report.files.repositoryPath)))\n"
        }.joined()
    }

    /// Every finding, errors first, in Markdown. GitHub keeps only ten annotations of each level.
    package static func stepSummary(_ report: Report) -> String {
        var text: String = "## racelint\n\n\(report.tally).\n\n"
        if report.findings.isEmpty { return text }
        text += "| Severity | Place | Rule | Finding |\n|---|---|---|---|\n"
        let ordered: [ReportedFinding] = Severity.allCases.reversed().flatMap { level in
            report.findings.filter { $0.finding.severity == level }
        }
        for (index, item) in ordered.enumerated() {
            if text.utf8.count > summaryLimit {
                return text + "\n\(ordered.count - index) more are in the step's log.\n"
            }
            let place: String =
                "\(report.files.repositoryPath(item.finding.location.path)):\(item.finding.location.position.line)"
            text +=
                "| \([item.finding.severity.rawValue, place, item.finding.rule, item.message].map(markdown).joined(separator: " | ")) |\n"
        }
        return text + "\n"
    }

    private static func escaped(_ text: String, also extra: String = "") -> String {
        let reserved: String = "%\r" + extra + "\n"
        return text.replacingScalars {
            reserved.unicodeScalars.contains($0) ? "%" + hex(UInt64($0.value), digits: 2).uppercased() : nil
        }
    }

    private static func markdown(_ text: String) -> String {
        text.printable.replacingScalars { "\\`*_[]<>|&~!$@#".unicodeScalars.contains($0) ? "&#\($0.value);" : nil }
    }
}
