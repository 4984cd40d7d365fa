import Foundation
import RuntimeGuard
import Testing

/// Each of these hangs or crashes if a hop waits without limit.
/// Those that block main or the cooperative pool run in a process of their own.
@Suite(.timeLimit(.minutes(5)))
struct DeadlockTests {
    @Test func mainCallsSyncAndTheBlockTouchesMainsObject() async {
        await #expect(processExitsWith: .success) {
            let draft = Draft()
            let found = await ConcurrencyDebug.violations(in: .hasty(.redispatch)) {
                draft.confine(to: .main)
                await DispatchQueue.main.run { DispatchQueue(label: "other").sync { draft.edits += 1 } }
            }
            #expect(found.allSatisfy { $0.verdict == .unproven })
            #expect(await MainActor.run { draft.edits } == 1)
        }
    }

    @Test func mainWaitsOnASemaphoreForTheCaller() async {
        await #expect(processExitsWith: .success) {
            let (draft, done) = (Draft(), DispatchSemaphore(value: 0))
            let found = await ConcurrencyDebug.violations(in: .hasty(.redispatch)) {
                draft.confine(to: .main)
                await DispatchQueue.main.run {
                    Thread.detachNewThread {
                        draft.edits += 1
                        done.signal()
                    }
                    done.wait()
                }
            }
            #expect(found.map(\.outcome) == [.timedOut] && found.map(\.verdict) == [.violation])
        }
    }

    @Test func twoQueuesTouchEachOthersObjects() async {
        let found = await ConcurrencyDebug.violations(in: .hasty(.redispatch)) {
            let (left, right) = (Draft.onQueue("left"), Draft.onQueue("right"))
            let (started, finished) = (DispatchGroup(), DispatchGroup())
            for group in [started, started, finished, finished] { group.enter() }
            await withTaskGroup { group in
                for (queue, foreign) in [(left.1, right.0), (right.1, left.0)] {
                    group.addTask {
                        await queue.run {
                            started.leave()
                            started.wait()
                            foreign.edits += 1
                            finished.leave()
                            finished.wait()
                        }
                    }
                }
            }
        }
        #expect(!found.isEmpty && found.allSatisfy { $0.outcome == .timedOut })
    }

    /// Each task has an object of its own, as accesses that time out are not protected from each other.
    private static func crowd(of tasks: Int, touching place: Place, in scope: ConcurrencyDebug.Scope) async
        -> [Violation]
    {
        let drafts = (0..<tasks).map { _ in Draft() }
        let found = await ConcurrencyDebug.violations(in: scope) {
            for draft in drafts { draft.confine(to: place.owner) }
            await withTaskGroup { group in
                for draft in drafts { group.addTask { draft.edits += 1 } }
            }
        }
        await place.run { #expect(drafts.allSatisfy { $0.edits == 1 }) }
        return found
    }

    @Test(arguments: [2, 8, 64])
    func tasksFillThePoolWhileWaitingForABusyActor(tasks: Int) async {
        await #expect(processExitsWith: .success) { [tasks = tasks as Int] in
            let place = Place(.actor)
            let backlog = Task { for _ in 0..<200 { await place.run {} } }
            let found = await Self.crowd(of: tasks, touching: place, in: .hasty(.redispatch))
            await backlog.value
            #expect(!found.isEmpty && found.allSatisfy { [.redispatched, .timedOut].contains($0.outcome) })
        }
    }

    @Test func tasksFillThePoolWhileWaitingForAQueue() async {
        await #expect(processExitsWith: .success) {
            let found = await Self.crowd(of: 64, touching: Place(.queue), in: .patient(.redispatch))
            #expect(found.map(\.outcome) == [.redispatched])
        }
    }

    @Test func aMutationCallsSyncOnItsOwner() async {
        let found = await ConcurrencyDebug.violations(in: .hasty(.redispatch)) {
            let (draft, queue) = Draft.onQueue()
            await onThread { { (edits: inout Int) in edits = queue.sync { 7 } }(&draft.edits) }
            #expect(await queue.run { draft.edits } == 7)
        }
        #expect(found.map(\.outcome) == [.timedOut])
    }
}
