import Foundation
import RuntimeGuard
import Testing

struct TrapTests {
    static let confinedLine = #line + 4

    static func race() async {
        let draft = Draft()
        draft.confine(to: .queue(DispatchQueue(label: "drafts")))
        await Worker().run { draft.edits += 1 }
    }

    @Test func theMessageSaysWhoWhatAndWhere() async throws {
        let text = try await #require(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            await TrapTests.race()
        }.errorText
        #expect(text.contains("Draft.edits was modified on actor Worker, but it belongs to queue 'drafts'"))
        #expect(text.contains("Confined at \(#filePath):\(Self.confinedLine)"))
        #expect(text.contains("TrapTests.swift:\(Self.confinedLine + 1)\n") == Tool.canFindLines)
    }

    @Test(arguments: Place.Kind.allCases.indices)
    func everyKindOfOwnerTraps(index: Int) async throws {
        let result = try await #require(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            [index = index as Int] in
            let (draft, place) = (Draft(), Place(Place.Kind.allCases[index]))
            draft.confine(to: place.owner)
            await Task.detached { _ = draft.title }.value
            withExtendedLifetime(place) {}
        }
        #expect(result.errorText.contains("Draft.title was read on a task outside any actor"))
    }

    @Test func aRaceInsideSyncTrapsWithTheMessageThoughTheOwnerIsBlocked() async throws {
        let result = try await #require(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            let (draft, queue) = Draft.onQueue()
            queue.async { DispatchSemaphore(value: 0).wait() }
            DispatchQueue(label: "other").sync { draft.title = "new" }
        }
        #expect(result.errorText.contains("Draft.title was set on queue 'other', but it belongs to queue 'drafts'"))
    }

    @Test func aTimeoutTrapsIfThatIsThePolicy() async throws {
        let result = try await #require(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            ConcurrencyDebug.mode = .redispatch
            ConcurrencyDebug.onTimeout = .trap
            ConcurrencyDebug.timeout = 0.01
            let (draft, queue) = Draft.onQueue()
            queue.async { DispatchSemaphore(value: 0).wait() }
            await onThread { draft.edits += 1 }
        }
        #expect(result.errorText.contains("Re-dispatch timed out"))
    }

    @Test func anotherCrashStillCrashesAfterALegalNestedSync() async throws {
        let result = try await #require(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            let (draft, queue) = Draft.onQueue()
            queue.sync { DispatchQueue(label: "inner").sync { draft.edits += 1 } }
            fatalError("unrelated")
        }
        #expect(result.errorText.contains("unrelated") && !result.errorText.contains("belongs to"))
    }

    @Test func offChecksNothing() async {
        let draft = Draft()
        let found = ConcurrencyDebug.violations(in: .patient(.off)) {
            draft.confine(to: .queue(DispatchQueue(label: "drafts")))
            draft.edits += 1
        }
        #expect(found.isEmpty)
    }
}
