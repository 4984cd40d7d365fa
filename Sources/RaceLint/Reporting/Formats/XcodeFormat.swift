import Foundation
import RaceLintProgram
import RaceLintRules

/// `path:line:column: error: message [rule]`, as compilers print it.
enum XcodeFormat {
    static func render(_ report: Report) -> String {
        report.findings.map { item in
            let finding: Finding = item.finding
            return line(finding.location, finding.severity, "\(item.message) [\(finding.rule)]")
                + finding.notes.map { line($0.location, .note, $0.message) }.joined()
                + (finding.help.isEmpty ? "" : line(finding.location, .note, "help: \(finding.help)"))
        }.joined()
    }

    private static func line(_ location: Location, _ severity: Severity, _ message: String) -> String {
        // Xcode would split the line at a second kind.
        let text: String = ["error", "warning", "note", "notice"].reduce(message) {
            $0.replacingOccurrences(of: ": \($1): ", with: ": \($1) - ")
        }
        return "\(location.text): \(severity.rawValue): \(text)".printable + "\n"
    }
}
