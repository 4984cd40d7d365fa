import Foundation
import RaceLintWorkspace
import Testing

struct FindingFilesTests {
    @Test func skipsDependenciesManifestsAndHiddenFiles() throws {
        let scratch = try ScratchProject(empty: [
            "App/A.swift", "App/B.m", "App/B.h", "App/C.mm", "App/._A.swift", "App/notes.txt", "Package.swift",
            "Package@swift-5.9.swift",
            "Pods/P.swift", "App/Carthage/C.swift", ".build/D.swift", "DerivedData/E.swift", "Odd.swift/É b.swift",
        ])
        #expect(try scratch.sources() == ["App/A.swift", "App/B.h", "App/B.m", "App/C.mm", "Odd.swift/É b.swift"])
        #expect(try scratch.sources(["Pods"]) == ["Pods/P.swift"])
        #expect(try scratch.sources(["Pods/P.swift"]) == [])
    }

    @Test func followsGitIgnoreRules() throws {
        let scratch = try ScratchProject(
            empty: [
                "A.swift", "Top.swift", "App/Top.swift", "App/X.gen.swift", "App/Keep.gen.swift", "App/out/B.swift",
                "App/Local.swift",
                "Docs/a/b/Sample.swift", "Mine.swift", "Nested/.git/HEAD", "Nested/Y.gen.swift",
            ],
            [
                ".gitignore":
                    "# made\r\n/Top.swift  \r\n*.gen.swift\r\nout/\r\n!out/B.swift\r\nDocs/**/S[a-c]mple.swift\r\nA.swift/",
                "App/.gitignore": "!Keep.gen.swift\nLocal.swift\n", ".git/info/exclude": "Mine.swift",
            ])
        #expect(try scratch.sources() == ["A.swift", "App/Keep.gen.swift", "App/Top.swift", "Nested/Y.gen.swift"])
        #expect(try scratch.sources(from: "App") == ["Keep.gen.swift", "Top.swift"])
        #expect(try scratch.sources(["App/out"]) == ["App/out/B.swift"])
    }

    @Test(arguments: [
        ("a/**", "a/b/c.swift", true), ("a/**", "a", false), ("**/b", "b/c", true), ("a/*.swift", "a/b/c.swift", false),
        ("./a/b", "a/b/c", true), ("./b", "a/b", false), ("b", "a/b/c", true), ("a?c", "abc", true),
        ("[!a]b", "ab", false),
        ("\\*", "*", true), ("\\*", "a", false), ("a[", "a[", true), (".", "a/b", true),
        ("*a*a*a*a*a*a*a*a*a*a*b", String(repeating: "a", count: 200), false),
    ])
    func patterns(pattern: String, path: String, isCovered: Bool) {
        #expect(PathPattern(pattern).covers(path) == isCovered)
    }

    @Test func readsEachFileOnceThroughLinks() throws {
        let outside = try ScratchProject(empty: ["Shared/S.swift"])
        let scratch = try ScratchProject(empty: ["App/Z.swift"])
        try scratch.link("App/Loop", to: "..")
        try scratch.link("App/Up", to: "../..")
        try scratch.link("App/Self", to: "Self")
        try scratch.link("App/A.swift", to: "Z.swift")
        try scratch.link("App/Gone.swift", to: "Nowhere.swift")
        try scratch.link("One", to: outside.root + "/Shared")
        try scratch.link("Two", to: outside.root + "/Shared")
        try outside.link("Shared/Back", to: scratch.root)
        #expect(try scratch.sources() == ["App/Gone.swift", "App/Z.swift", "One/S.swift"])
        #expect(try scratch.sources([".", "App", "App/Z.swift"]) == scratch.sources())
    }

    @Test func namedFileBringsItsProjectButIsReportedAlone() throws {
        let scratch = try ScratchProject(empty: [
            "ios/Podfile", "ios/App/A.swift", "ios/Kit/Package.swift", "ios/Kit/B.swift", "server/C.swift",
        ])
        let project = try scratch.open(["ios/Kit/B.swift"])
        #expect(
            project.inventory.sources.map { "\(project.shown($0.path)) \($0.isReported)" } == [
                "ios/App/A.swift false", "ios/Kit/B.swift true",
            ])
        #expect(try scratch.sources(["ios/Kit"]) == ["ios/Kit/B.swift"])
        #expect(try scratch.sources(["../Kit"], from: "ios/App") == ["../Kit/B.swift"])
    }

    @Test func fileWithoutProjectStandsAlone() throws {
        let scratch = try ScratchProject(["A.swift": "", "B.swift": ""], isRepository: false)
        #expect(try scratch.sources(["A.swift"]) == ["A.swift"])
    }

    @Test func includeAndExcludeHoldForFilesButExcludeYieldsToANamedFolder() throws {
        let scratch = try ScratchProject(
            empty: ["App/A.swift", "App/Old/B.swift", "App/Old/C.gen.swift", "Tools/T.swift"],
            ["rules.yml": "include: App\nexclude: [App/Old, '*.gen.swift']"])
        #expect(try scratch.sources() == ["App/A.swift"])
        #expect(try scratch.sources(from: "App") == ["A.swift"])
        #expect(try scratch.sources(["App/Old/B.swift", "Tools/T.swift"]) == [])
        #expect(try scratch.sources(["App/Old", "Tools"]) == ["App/Old/B.swift"])
    }
}
