import RaceLintProgram
import RaceLintRules
import RaceLintWorkspace
import Testing

struct ConfigurationTests {
    private func severity(_ text: String, _ rule: String, _ given: Severity, path: String = "/p/A.swift") throws
        -> Severity?
    {
        let finding = Finding(
            rule: rule, severity: given, message: "", location: Location(path: path, position: .start), help: "")
        return try Configuration(text: Array(text.utf8), base: "/p").severity(of: finding, at: path)
    }

    private func complaint(_ text: String) -> String? {
        let error = #expect(throws: ConfigurationError.self) { try Configuration(text: Array(text.utf8), base: "/p") }
        return error.map { "\($0.position.line):\($0.position.column) \($0.message)" }
    }

    @Test func configuredSeverityReplacesOnlyTheDefault() throws {
        #expect(try severity("rules: {observe-in-write: error}", "observe-in-write", .warning) == .error)
        #expect(try severity("rules: {mixed-contexts: off}", "mixed-contexts", .error) == nil)
        #expect(try severity("rules: {model-passed-to-actor: error}", "model-passed-to-actor", .warning) == .warning)
        #expect(try severity("rules: {actor-exposes-model: note}", "actor-exposes-model", .error) == .note)
        #expect(try severity("", "actor-exposes-model", .error) == .error)
    }

    @Test func laterOverridesWinAndAllOnlyLowers() throws {
        let text = """
            overrides:
              - {paths: Old, rules: &soft {all: warning}}
              - paths: [Old/Sync]
                rules: {<<: *soft, mixed-contexts: error}
            """
        #expect(try severity(text, "mixed-contexts", .error) == .error)
        #expect(try severity(text, "mixed-contexts", .error, path: "/p/Old/A.swift") == .warning)
        #expect(try severity(text, "model-actor-on-main", .note, path: "/p/Old/A.swift") == .note)
        #expect(try severity(text, "mixed-contexts", .error, path: "/p/Old/Sync/A.swift") == .error)
    }

    @Test(arguments: [
        ("excluded: [A]", "1:1 unknown key 'excluded'; did you mean 'exclude'?"),
        ("rules:\n  mixed_context: off", "2:3 unknown rule 'mixed_context'; did you mean 'mixed-contexts'?"),
        ("rules:\n  mixed-contexts: warn", "2:19 unknown severity 'warn'; did you mean 'warning'?"),
        ("strict: [1]", "1:9 expected true or false, found a list"),
        ("strict: true\nstrict: false", "2:1 'strict' is given twice"),
        ("later: 1\nversion: 2", "2:10 version 2 needs a newer racelint; this one reads version 1"),
        ("overrides:\n- paths: A", "2:3 'rules' is missing"),
        ("exclude:\n- ../A", "2:3 a pattern cannot leave the folder of this file"),
        ("exclude:\n- !A", "2:3 a value cannot start with '!'"),
        ("a: 1\n---\nb: 2", "2:1 expected only one document"),
        (
            "targets: {A: {default-isolation: mainactor}}",
            "1:34 unknown isolation 'mainactor'; did you mean 'MainActor'?"
        ),
        ("exclude: &a [*a]", "1:14 unknown anchor 'a'"),
    ])
    func mistakesSayWhereAndWhat(text: String, expected: String) { #expect(complaint(text) == expected) }

    @Test func syntaxErrorsNameTheUsualCause() {
        #expect(complaint("exclude:\n  - *.gen.swift")?.hasSuffix("in quotes") == true)
        #expect(complaint("rules:\n\tmixed-contexts: off")?.hasSuffix("not tabs") == true)
    }

    @Test func refusesPastItsLimits() {
        let laughs = "a0: &a0 [x, x]\n" + (1...30).map { "a\($0): &a\($0) [*a\($0 - 1), *a\($0 - 1)]\n" }.joined()
        let chain = "a0: &a0 x\n" + (1...99).map { "a\($0): &a\($0) [*a\($0 - 1)]\n" }.joined()
        #expect(complaint(laughs)?.contains("100000 values") == true)
        #expect(complaint(chain)?.contains("nest deeper") == true)
        #expect(complaint(String(repeating: "[", count: 100_000))?.contains("nest deeper") == true)
    }

    @Test func isReadHoweverItWasSavedAndFoundUpwards() throws {
        let scratch = try ScratchProject(empty: ["App/Deep/A.swift"])
        let text = "\u{feff}# é\r\nstrict: true\r\n"
        for bytes in [
            Array(text.utf8), text.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] },
            [35, 0xe9, 13] + "strict: yes".utf8,
        ] {
            try scratch.write("rules.yml", bytes: bytes)
            #expect(try scratch.open(from: "App/Deep").configuration.isStrict)
        }
    }

    @Test func saysWhenANestedFileIsPassedOver() throws {
        let scratch = try ScratchProject(empty: ["A/rules.yml", "A/A.swift", "B/B.swift"])
        #expect(try scratch.open(["A", "B"]).notices.map(\.path) == [scratch.root + "/A/rules.yml"])
    }
}
