import RaceLintRules
import Testing

struct SuppressionTests {
    private func findings(_ text: String, rules: String = "") throws -> [String] {
        let source = text.replacing("RULE", with: "model-captured-across-queues")
        return try ScratchProject(["A.swift": source, "rules.yml": rules]).verdict().report.findings.map(\.finding).map
        {
            "\($0.location.position.line)" + ($0.rule == "unused-suppression" ? " \($0.message)" : "")
        }
    }

    @Test(
        arguments: [
            ("// racelint:disable:next RULE - it is safe\nrace()\nrace()", ["3"]),
            ("// racelint:disable:next RULE — a long\n// reason\nrace()", []),
            ("race() // other:disable:this x // racelint:disable:this RULE\nrace()", ["2"]),
            ("/*\n * racelint:disable:next RULE\n */\nrace()", []),
            ("race()\n// racelint:disable RULE\nrace()\n// racelint:enable RULE\nrace()", ["1", "5"]),
            ("// racelint:disable RULE\nrace()\n// racelint:enable\nrace()\n// racelint:disable RULE\nrace()", ["4"]),
            ("source() // racelint:disable:this RULE\nrace()", []),
            (
                "// Write racelint:disable:next RULE here.\nrace()\nlet a = \"// racelint:disable RULE\"\nrace()",
                ["2", "4"]
            ),
            (
                "// racelint:disable:next RULE, mixed-contexts\nrace()",
                ["1 this comment silences no 'mixed-contexts' finding"]
            ),
            (
                "// racelint:disable:next mixed-context\nrace()",
                ["1 unknown rule 'mixed-context'; did you mean 'mixed-contexts'?", "2"]
            ),
            ("// racelint:disable:next\nrace()", ["1 this comment names no rule, so it silences nothing", "2"]),
            ("// racelint:disable:nxt RULE", ["1 unknown directive 'disable:nxt'; did you mean 'disable:next'?"]),
            ("// racelint:disable:next RULE it is safe\nrace()", ["1 'it' is not a rule; put ' - ' before the reason"]),
            ("// racelint:enable mixed-contexts", ["1 'mixed-contexts' is not disabled here"]),
            ("// racelint:disable:this mixed-contexts, unused-suppression", []),
        ] as [(String, [String])])
    func comments(text: String, expected: [String]) throws { #expect(try findings(text) == expected) }

    @Test func commentForARuleThatIsOffIsStillNeeded() throws {
        #expect(
            try findings("race() // racelint:disable:this RULE", rules: "rules: {model-captured-across-queues: off}")
                == [])
    }

    @Test func testSupportStaysAtWarning() throws {
        let scratch = try ScratchProject([
            "Tests/A.swift": "race()", "B.swift": "race()", "rules.yml": "rules: {model-captured-across-queues: error}",
        ])
        #expect(try scratch.verdict().report.findings.map(\.finding.severity) == [.error, .warning])
    }
}
