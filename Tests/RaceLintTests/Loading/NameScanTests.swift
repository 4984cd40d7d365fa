import RaceLintPipeline
import Testing

struct NameScanTests {
    let scan = NameScan(names: ["Song", "Café"])

    @Test(arguments: [
        ("Song", true), ("let a: [Song]", true), ("\"Song\"", true), ("`Song`", true), ("$Song", true), ("_Song", true),
        ("Café()", true), ("Songs MySong song Song2 Café2", false), ("", false),
    ])
    func wholeWordsAreMentions(source: String, expected: Bool) {
        #expect(scan.scan(Array(source.utf8)).mentionsName == expected)
    }

    @Test(arguments: [
        variedSwiftSource, "f() // )", "/* ( /* [ */ { */", #"f("(\(g(")")) \" \\")"#, ##"f(#"\(" "#, #"""#)"##,
        "f(\"\"\"\n\" ( \\(a)\n\"\"\")", "f(#/[(/]/#, /\\(\"/)", "f(/A.b).g(/A.c)", "(a/b) + (c / d) / e",
        "func `a (b`() {}",
    ])
    func balanced(source: String) { #expect(scan.scan(Array(source.utf8)).isBalanced) }

    @Test(arguments: ["f(", "}", "([)]", "\"a\nb", "/* /* */", "\"\\(a\"", "\"\\(a)", "#if A", "\"\"\"\n", "\"\\"])
    func unbalanced(source: String) { #expect(!scan.scan(Array(source.utf8)).isBalanced) }

    @Test func filesAreDecodedFirst() throws {
        let folder = try LoadingFolder()
        let wide = try folder.write("a.swift", "Song()".utf8.flatMap { [$0, 0] })
        #expect(
            scan.scan(paths: [wide, folder.path + "/missing.swift"], jobs: 2) == [
                .init(mentionsName: true, isBalanced: true), .init(mentionsName: false, isBalanced: false),
            ])
    }
}
