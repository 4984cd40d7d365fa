import Foundation
import RaceLintPipeline
import RaceLintReporting
import RaceLintWorkspace
import Testing

struct ReplayTests {
    let scratch: ScratchProject

    init() throws { scratch = try ScratchProject(RacyApp.files) }

    /// `build` is nil for a run without the cache.
    func run(_ paths: [String] = ["."], from folder: String = ".", build: String? = "1") throws
        -> (report: String, wasAnalysed: Bool)
    {
        let project = try scratch.open(paths, from: folder)
        let loader = SourceLoader(
            jobs: 2, cacheFolder: build == nil ? nil : scratch.root + "/.cache", executable: ScratchProject.executable)
        let examination = Examination(of: project, with: loader, build: build)
        let verdict = Gate(project: project, program: examination.program).judge(worded: examination.facts())
        return (OutputFormat.json.render(verdict.report), examination.wasAnalysed)
    }

    @Test func anUnchangedProgramIsNotAnalysedAgain() throws {
        let (first, second) = (try run(), try run())
        #expect(first.wasAnalysed && !second.wasAnalysed)
        #expect(first.report.contains("context-outside-perform") && second.report == first.report)
        #expect(try run(build: nil).wasAnalysed)
    }

    @Test func aNamedFileSharesItsProjectsReplay() throws {
        _ = try run()
        let named = try run(["Sources/App/Store.swift"])
        #expect(!named.wasAnalysed && !named.report.contains("context-outside-perform"))
    }

    @Test func anotherBuildOrWorkingFolderAnalysesAgain() throws {
        _ = try run()
        #expect(try run(build: "2").wasAnalysed)
        #expect(try run([".."], from: "Sources").report == run([".."], from: "Sources", build: nil).report)
    }

    @Test(arguments: [
        ("Sources/App/Store.swift", "newBackgroundContext()", "viewContext"),
        ("Sources/App/Store.swift", "import CoreData", "import CoreData; import XCTest"),
        ("Sources/App/Screen.swift", "func", "\nfunc"),
        ("Package.swift", #"name: "App")"#, #"name: "App", swiftSettings: [.defaultIsolation(MainActor.self)])"#),
        ("Model.xcdatamodel/contents", "Song", "Album"),
        ("rules.yml", "version: 1", "members: [{type: NSManagedObjectContext, names: save}]"),
    ])
    func everyInputCounts(path: String, old: String, new: String) throws {
        _ = try run()
        try scratch.write(path, scratch.read(path).replacing(old, with: new))
        let after = try run()
        #expect(after.wasAnalysed)
        #expect(try after.report == run(build: nil).report)
    }

    @Test(arguments: 0..<3) func theCacheNeverChangesFindings(seed: Int) throws {
        var random = ByteMutator(seed: seed)
        var files = RacyApp.files
        let cases = AnnotatedCaseTests.all.filter { $0.hasSuffix(".racy.swift") }
        for (index, path) in cases.shuffled(using: &random).prefix(3).enumerated() {
            files["Sources/App/Case\(index).swift"] = try AnnotatedCaseTests.load(path).files.map(\.text).joined(
                separator: "\n")
        }
        var history = [files]
        var reports: Set<String> = []
        var replays = 0
        for step in 0..<16 {
            let edited = step % 4 == 3 ? history.randomElement(using: &random)! : Self.edit(files, using: &random)
            for path in files.keys where edited[path] == nil { try? scratch.remove(path) }
            for (path, text) in edited { try scratch.write(path, text) }
            files = edited
            history.append(files)
            let cached = try run()
            #expect(try cached.report == run(build: nil).report, "step \(step)")
            reports.insert(cached.report)
            if !cached.wasAnalysed { replays += 1 }
        }
        #expect(reports.count > 2 && replays > 0)
    }

    private static func edit(_ old: [String: String], using random: inout ByteMutator) -> [String: String] {
        var files = old
        let sources = files.keys.filter { $0.hasPrefix("Sources/") }.sorted()
        guard let path = sources.randomElement(using: &random) else { return RacyApp.files }
        var lines = files[path]!.components(separatedBy: "\n")
        let line = Int.random(in: lines.indices, using: &random)
        switch Int.random(in: 0..<8, using: &random) {
        case 0: lines.remove(at: line)
        case 1: lines.insert("", at: line)
        case 2: lines.insert("// racelint:disable:next context-outside-perform", at: line)
        case 3: lines = [String(decoding: random.mutated(Array(files[path]!.utf8)), as: UTF8.self)]
        case 4:
            let folder = ["Tests/AppTests/", "Sources/Other/"].randomElement(using: &random)!
            files[folder + Paths.name(of: path)] = files.removeValue(forKey: path)
            return files
        case 5:
            let other = sources.randomElement(using: &random)!
            (files[path], files[other]) = (old[other], old[path])
            return files
        case 6:
            files["rules.yml"] = [
                "rules: {context-outside-perform: note}", "members: [{type: NSManagedObjectContext, names: save}]",
                "targets: {App: {swift-version: 6}}", "exclude: Case0.swift",
            ].randomElement(using: &random)
        default: files[["Package.swift", "Model.xcdatamodel/contents"].randomElement(using: &random)!] = nil
        }
        files[path] = lines.joined(separator: "\n")
        return files
    }
}
