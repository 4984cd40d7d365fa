import RaceLintProgram
import RaceLintRules

/// For people: each finding with its source line, its trace and its help.
struct TerminalFormat {
    let files: SourceFiles
    let palette: Palette

    func render(_ report: Report) -> String {
        report.findings.map { lines(for: $0).joined(separator: "\n") + "\n\n" }.joined()
    }

    private func lines(for item: ReportedFinding) -> [String] {
        let finding: Finding = item.finding
        let style: Palette.Style = Palette.Style(finding.severity)
        let gutter: Int =
            ([finding.location] + finding.notes.map(\.location)).map { String($0.position.line).count }.max() ?? 1
        var lines: [String] = [
            "\(palette(finding.location.text.printable + ":", .bold)) \(palette(finding.severity.rawValue + ":", style)) "
                + "\(palette(item.message.printable, .bold)) \(palette("[\(finding.rule)]", .dim))"
        ]
        lines += excerpt(at: finding.location, gutter: gutter, style: style)
        var shown: Location = finding.location
        for note in finding.notes {
            lines.append("  \(note.location.text.printable): \(palette("note:", .cyan)) \(note.message.printable)")
            if note.location != shown { lines += excerpt(at: note.location, gutter: gutter, style: .cyan) }
            shown = note.location
        }
        if !finding.help.isEmpty { lines.append("  \(palette("help:", .green)) \(finding.help.printable)") }
        return lines
    }

    private func excerpt(at location: Location, gutter: Int, style: Palette.Style) -> [String] {
        guard let excerpt: Excerpt = Excerpt(files[location.path], at: location.position) else { return [] }
        func spaces(_ count: Int) -> String { String(repeating: " ", count: count) }
        let number: String = String(location.position.line)
        let caret: String = "^" + String(repeating: "~", count: max(0, Excerpt.width(of: excerpt.word) - 1))
        return [
            palette(spaces(gutter + 4 - number.count) + number + " |", .blue) + " " + excerpt.before + excerpt.word
                + excerpt.after,
            palette(spaces(gutter + 4) + " |", .blue) + spaces(1 + Excerpt.width(of: excerpt.before))
                + palette(caret, style),
        ]
    }
}
