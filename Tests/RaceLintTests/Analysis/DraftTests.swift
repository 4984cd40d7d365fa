import RaceLintFrameworks
import RaceLintProgram
import RaceLintSwiftFrontend
import RaceLintThreads
import Testing

@testable import RaceLintAnalysis

/// A draft runs only the code that an edit affects. In a small program it nearly always agrees with a fresh run.
struct DraftTests {
    private func resident(_ program: Program) throws -> ResidentAnalysis {
        let isObsolete = { false }
        return try #require(
            Cancellation.run(unless: isObsolete) {
                ResidentAnalysis(of: program, taught: Knowledge(), jobs: 1, explained: [], until: $0)
            })
    }

    private func program(_ code: String) throws -> Program {
        try AnnotatedCase(name: "draft", text: DepotProgram.header + code).program
    }

    private func dock(loading body: String, beside member: String = "") throws -> Program {
        try program(
            """
            final class Dock {
                var crate: Crate?
                var spare: Crate?
                @MainActor func load() { \(body) }
                func show() { store.performBackgroundTask { _ in print(self.crate?.label ?? "") } }
                \(member)
            }
            """)
    }

    @Test func anEditedStoreReachesItsReadersAndIsTakenBack() throws {
        let analysis = try resident(dock(loading: ""))
        let racy = try dock(loading: "\n\ncrate = Crate(context: store.viewContext)\n")
        let facts = try #require(analysis.draft(for: racy, withVerdicts: false)).facts
        #expect(analysis.result.facts.isEmpty && facts.count == 1 && facts == Analyzer.analyze(racy).facts)
        #expect(try analysis.draft(for: dock(loading: "print()"), withVerdicts: false)?.facts == [])
    }

    @Test func propertiesThatFeedEachOtherLoseARemovedStore() throws {
        let turn = "func keep() { spare = crate }\nfunc restore() { crate = spare }"
        let analysis = try resident(dock(loading: "crate = Crate(context: store.viewContext)", beside: turn))
        let edited = try dock(loading: "", beside: turn)
        #expect(analysis.result.facts.count == 1 && Analyzer.analyze(edited).facts.isEmpty)
        let draft = try #require(analysis.draft(for: edited, withVerdicts: false))
        withKnownIssue("a draft starts from the old heap") { #expect(draft.facts.isEmpty) }
    }

    @Test func aStoredClosureMayGoOrCaptureMore() throws {
        func dock(_ body: String) throws -> Program {
            try program(
                """
                final class Dock {
                    var work: () -> Void = {}
                    @MainActor func load() { let crate = Crate(context: store.viewContext); var other = crate; \(body) }
                    func run() { DispatchQueue.global().async { self.work() } }
                }
                """)
        }
        let analysis = try resident(dock("_ = { 0 }; work = { print(crate.label) }"))
        for body in ["", "work = { other = crate; print(other.label) }", "work = {}"] {
            let fresh = try Analyzer.analyze(dock(body))
            let draft = try #require(analysis.draft(for: dock(body), withVerdicts: true))
            #expect(draft.facts == fresh.facts && draft.uses == fresh.uses, "\(body)")
        }
    }

    @Test(arguments: ["func ship(_ count: Int) {}", "func ship() {}\nvar count = 0", "@MainActor\nfunc ship() {}"])
    func aChangedDeclarationHasNoDraft(edited: String) throws {
        let analysis = try resident(program("func ship() {}"))
        #expect(try analysis.draft(for: program(edited), withVerdicts: false) == nil)
        #expect(try analysis.draft(for: program("\nfunc ship() { print() }"), withVerdicts: false) != nil)
    }

    @Test func obsoleteWorkIsToldToStop() {
        let hasStopped = Locked(false)
        let isObsolete = { true }
        let result: Int? = Cancellation.run(unless: isObsolete) { cancellation in
            while !cancellation.isRequested {}
            hasStopped.withLock { $0 = true }
            return 1
        }
        #expect(result == nil)
        while !hasStopped.withLock({ $0 }) {}
    }

    @Test(arguments: AnnotatedCaseTests.selected.filter { $0.utf8.count % 12 == 0 })
    func agreesWithAFreshRunAfterRandomEdits(path: String) throws {
        let subject = try AnnotatedCaseTests.load(path)
        var random = SeededRandom(seed: path.utf8.count)
        let analysis = try resident(subject.program)
        for _ in 0..<4 {
            var edited = subject.program
            let file = random.pick(subject.files)
            var lines = file.text.split(separator: "\n", omittingEmptySubsequences: false).map(String.init)
            let inner = lines.indices.filter { lines[$0].hasPrefix("    ") && lines[$0].contains("(") }
            guard !inner.isEmpty, let number = edited.files.firstIndex(where: { $0.path == file.path }) else {
                continue
            }
            let line = random.pick(inner)
            lines[line] = random.pick(["", "\n" + lines[line], "DispatchQueue.global().async {\n\(lines[line])\n}"])
            edited.files[number].unit = SwiftFrontend.lower(Array(lines.joined(separator: "\n").utf8))
            guard let draft = analysis.draft(for: edited, withVerdicts: true) else { continue }
            let fresh = Analyzer.analyze(edited)
            #expect(draft.facts == fresh.facts && draft.uses == fresh.uses, "line \(line + 1) of \(file.path)")
        }
    }
}
