import RaceLintProgram
import RaceLintRules

/// One page that needs no other file. Each finding is drawn as a path across one lane for each actor or queue.
struct HTMLFormat {
    private static let laneWidth: Int = 124

    let files: SourceFiles

    func render(_ report: Report) -> String {
        let filters: String = """
            <form id="filters">\(menu("rule", label: "Rule", values: report.findings.map(\.finding.rule)))
            \(menu("file", label: "File", values: report.findings.map(\.finding.location.path)))
            \(menu("severity", label: "Severity", values: report.findings.map(\.finding.severity.rawValue)))
            <output id="shown"></output></form>
            """
        return """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
            <title>racelint: \(report.tally)</title>
            <style>\(HTMLAssets.style)</style>
            </head>
            <body>
            <header><h1>racelint <span>\(report.tally)</span></h1>\(report.findings.isEmpty ? "" : filters)</header>
            <main>
            \(report.findings.map(article).joined(separator: "\n"))
            </main>
            <script>\(HTMLAssets.script)</script>
            </body>
            </html>

            """
    }

    private func menu(_ name: String, label: String, values: [String]) -> String {
        let options: [String] = Dictionary(grouping: values) { $0 }.sorted { $0.key < $1.key }.map {
            "<option value=\"\($0.key.markupEscaped)\">\($0.key.markupEscaped) (\($0.value.count))</option>"
        }
        return
            "<label>\(label) <select name=\"\(name)\"><option value=\"\">All</option>\(options.joined())</select></label>"
    }

    private func article(for item: ReportedFinding) -> String {
        let finding: Finding = item.finding
        let severity: String = finding.severity.rawValue
        return """
            <article id="f\(item.fingerprint)" data-severity="\(severity)" data-rule="\(finding.rule.markupEscaped)" \
            data-file="\(finding.location.path.markupEscaped)">
            <h2><b class="badge">\(severity)</b>\(item.isConfirmed ? " <b class=\"badge\">confirmed at run time</b>" : "") \
            \(finding.message.markupEscaped)</h2>
            <p class="place"><a href="#f\(item.fingerprint)">\(finding.location.text.markupEscaped)</a> · \(finding.rule.markupEscaped)</p>
            \(source(at: finding.location, context: 2))
            \(way(through: finding.notes))
            \(finding.help.isEmpty ? "" : "<p class=\"help\"><b>Help:</b> \(finding.help.markupEscaped)</p>")
            </article>
            """
    }

    private func way(through notes: [Note]) -> String {
        if notes.isEmpty { return "" }
        var domains: [String] = []
        var lanes: [Int] = []
        let home: String = notes.lazy.compactMap(\.domain).first ?? "unknown"
        for note in notes {
            // A step that names no domain runs where the one before it did.
            let domain: String = note.domain ?? lanes.last.map { domains[$0] } ?? home
            if !domains.contains(domain) { domains.append(domain) }
            lanes.append(domains.firstIndex(of: domain) ?? 0)
        }
        let rows: [String] = notes.enumerated().map { index, note in
            """
            <li>\(drawing(step: index, lanes: lanes, laneCount: domains.count))<div><p>\(note.message.markupEscaped) \
            <span class="place">\(note.location.text.markupEscaped)</span></p>\(source(at: note.location, context: 0))</div></li>
            """
        }
        return """
            <div class="way" style="--lane: \(Self.laneWidth)px; --lanes: \(domains.count)">
            <div class="lanes">\(domains.map { "<span>\(Self.breakable($0))</span>" }.joined())</div>
            <ol>\(rows.joined(separator: "\n"))</ol></div>
            """
    }

    /// A lane is narrow, so a long type name may wrap between its words.
    private static func breakable(_ name: String) -> String {
        zip(" " + name, name).map { ($0.isLowercase && $1.isUppercase ? "<wbr>" : "") + String($1).markupEscaped }
            .joined()
    }

    /// One row of the diagram: the path comes down its last lane, crosses to this step's, and goes on from there.
    private func drawing(step: Int, lanes: [Int], laneCount: Int) -> String {
        func center(_ lane: Int) -> Int { lane * Self.laneWidth + Self.laneWidth / 2 }
        func vertical(_ x: Int, _ top: String, _ bottom: String, _ kind: String) -> String {
            "<line class=\"\(kind)\" x1=\"\(x)\" x2=\"\(x)\" y1=\"\(top)\" y2=\"\(bottom)\"/>"
        }
        func kind(_ step: Int) -> String { lanes[step] == 0 ? "home" : "away" }
        let x: Int = center(lanes[step])
        var shapes: [String] = (0..<laneCount).map { vertical(center($0), "0", "100%", "rail") }
        if step > 0 {
            let from: Int = center(lanes[step - 1])
            let side: Int = from < x ? -1 : 1
            shapes.append(vertical(from, "0", "18", kind(step - 1)))
            if from != x {
                shapes.append(
                    "<path class=\"\(kind(step))\" d=\"M\(from) 18H\(x + side * 13)m\(side * 8) -6l\(-side * 8) 6l\(side * 8) 6\"/>"
                )
            }
        }
        if step + 1 < lanes.count { shapes.append(vertical(x, "18", "100%", kind(step))) }
        shapes.append(
            "<circle class=\"\(kind(step))\" cx=\"\(x)\" cy=\"18\" r=\"10\"/><text x=\"\(x)\" y=\"22\">\(step + 1)</text>"
        )
        return "<svg aria-hidden=\"true\">\(shapes.joined())</svg>"
    }

    private func source(at location: Location, context: Int32) -> String {
        let text: SourceText = files[location.path]
        let line: Int32 = location.position.line
        guard let marked: Excerpt = Excerpt(text, at: location.position) else { return "" }
        // A line that is shown alone needs no indentation.
        let before: String = context == 0 ? String(marked.before.drop { $0 == " " }) : marked.before
        let rows: [String] = (line - context...line + context).compactMap { number in
            guard let bytes: ArraySlice<UInt8> = text.line(number) else { return nil }
            let code: String =
                number == line
                ? "\(before.markupEscaped)<mark>\(marked.word.markupEscaped)</mark>\(marked.after.markupEscaped)"
                : Excerpt.shown(SourceText.string(bytes.prefix(1_000)).prefix(240)).markupEscaped
            return "<code><i>\(number)</i>\(code)</code>"
        }
        return "<pre>\(rows.joined())</pre>"
    }
}
