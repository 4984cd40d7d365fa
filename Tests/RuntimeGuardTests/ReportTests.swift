import Foundation
import RuntimeGuard
import Testing

struct ReportTests {
    @Test(.enabled(if: Tool.canFindLines))
    func eachKindOfAccessHasItsCallersLine() async {
        let line = #line
        let found = await ConcurrencyDebug.violations(in: .patient()) {
            let (draft, _) = Draft.onQueue()
            await onThread {
                _ = draft.title
                draft.title = "new"
                draft.edits += 1
                draft.tags.append("a" + String(line))
                draft[keyPath: \.edits] = 2
            }
        }
        #expect(found.map { $0.position?.line } == (4...8).map { line + $0 })
        #expect(found.allSatisfy { $0.position?.file.hasSuffix("/ReportTests.swift") == true })
    }

    @Test(.enabled(if: Tool.canFindLines))
    func aSiteIsReportedOnceWhoeverCallsIt() async {
        @Sendable func touch(_ draft: Draft) { draft.edits += 1 }
        let found = await ConcurrencyDebug.violations(in: .patient()) {
            let (draft, _) = Draft.onQueue()
            await onThread {
                for _ in 0..<10 { touch(draft) }
                touch(draft)
                draft.edits += 1
            }
        }
        #expect(found.count == 2)
    }

    @Test(.enabled(if: Tool.canFindLines))
    func knownMissAnAccessInsideAMacroIsASiteWithNoLine() async {
        let found = await ConcurrencyDebug.violations(in: .patient()) {
            let (draft, _) = Draft.onQueue()
            await onThread {
                #expect(draft.edits == 0)
                #expect(draft.edits < 1)
            }
        }
        #expect(found.map(\.position) == [nil, nil])
    }

    @Test func scopesThatRunSideBySideAreApart() async {
        await withTaskGroup { group in
            for label in ["one", "two", "three"] {
                group.addTask {
                    let found = await ConcurrencyDebug.violations(in: .patient()) {
                        let (draft, _) = Draft.onQueue(label)
                        await onThread { draft.edits += 1 }
                    }
                    #expect(found.map(\.owner) == ["queue '\(label)'"])
                }
            }
        }
    }

    @Test func aHandlerCanFailItsTest() {
        withKnownIssue {
            ConcurrencyDebug.withHandler({ Issue.record("\($0)") }, in: .patient()) { Draft.onQueue().0.edits += 1 }
        }
    }

    @Test func theProcessHandlerTakesThePlaceOfStandardError() async throws {
        let result = try await #require(processExitsWith: .success, observing: [\.standardErrorContent]) {
            ConcurrencyDebug.mode = .report
            ConcurrencyDebug.handler = { FileHandle.standardError.write(Data("handled \($0.property)\n".utf8)) }
            let (draft, _) = Draft.onQueue()
            await onThread { draft.edits += 1 }
        }
        #expect(result.errorText == "handled edits\n")
    }

    @Test func checksAreCompiledIntoADebugBuild() {
        #expect(ConcurrencyDebug.isActive)
    }
}
