import Foundation
import RuntimeGuard
import Testing

struct RedispatchTests {
    private func increment(threads: Int, times: Int, on place: Place) async -> [Violation] {
        let draft = Draft()
        let found = await ConcurrencyDebug.violations(in: .patient(.redispatch)) {
            draft.confine(to: place.owner)
            await withTaskGroup { group in
                for _ in 0..<threads { group.addTask { await onThread { for _ in 0..<times { draft.edits += 1 } } } }
                for _ in 0..<100 { await place.run { draft.edits += 1 } }
            }
        }
        await place.run { #expect(draft.edits == threads * times + 100) }
        return found
    }

    @Test func eightThreadsKeepAllTheirIncrements() async {
        let found = await increment(threads: 8, times: 10_000, on: Place(.queue))
        #expect(found.map(\.outcome) == [.redispatched])
    }

    @Test(arguments: Place.Kind.allCases)
    func everyKindOfOwnerIsHeldStill(kind: Place.Kind) async {
        let found = await increment(threads: 4, times: 50, on: Place(kind))
        #expect(found.map(\.outcome) == [.redispatched])
    }

    @Test func aReadWaitsForTheOwnersEarlierWrite() async {
        _ = await ConcurrencyDebug.violations(in: .patient(.redispatch)) {
            let (draft, queue) = Draft.onQueue()
            queue.async {
                Thread.sleep(forTimeInterval: 0.02)
                draft.edits = 42
            }
            #expect(await onThread { draft.edits } == 42)
        }
    }

    @Test func aMutationThatThrowsLetsTheOwnerGo() async {
        @Sendable func fail(_ value: inout Int) throws { throw CancellationError() }
        let found = await ConcurrencyDebug.violations(in: .patient(.redispatch)) {
            let (draft, queue) = Draft.onQueue()
            await onThread { _ = try? fail(&draft.edits) }
            await queue.run {}
        }
        #expect(found.map(\.outcome) == [.redispatched])
    }

    @Test func aSecondAccessDuringAMutationNeedsNoHop() async {
        let found = await ConcurrencyDebug.violations(in: .patient(.redispatch)) {
            let (draft, _) = Draft.onQueue()
            await onThread { { (edits: inout Int) in edits = draft.title.count }(&draft.edits) }
        }
        #expect(found.map(\.summary) == ["modify Draft.edits"])
    }

    @Test func anOwnerThatRunsAgainIsHeldStillAgain() async {
        let (draft, queue) = Draft.onQueue()
        queue.suspend()
        let blocked = await onThread { ConcurrencyDebug.violations(in: .hasty(.redispatch)) { draft.edits += 1 } }
        // Nobody waits for an owner that is known to be blocked.
        let skipped = await onThread { ConcurrencyDebug.violations(in: .patient(.redispatch)) { draft.edits += 1 } }
        queue.resume()
        await queue.run {}
        let served = await onThread { ConcurrencyDebug.violations(in: .patient(.redispatch)) { draft.edits += 1 } }
        #expect((blocked + skipped + served).map(\.outcome) == [.timedOut, .timedOut, .redispatched])
        #expect(blocked.map(\.verdict) == [.violation])
    }

    @Test func knownMissAnObservedPropertyIsReadAndThenSet() async {
        let found = await ConcurrencyDebug.violations(in: .patient(.redispatch)) {
            let gauge = Gauge()
            gauge.confine(to: .queue(DispatchQueue(label: "gauges")))
            await onThread { gauge.level += 1 }
        }
        #expect(found.map(\.summary) == ["get Gauge.level", "set Gauge.level"])
    }
}
