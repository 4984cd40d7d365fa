import Foundation
import RuntimeGuard

/// One access in a closure, so that the optimiser can neither merge nor drop it.
struct Access {
    let name: String
    let run: () -> Int
}

final class Plain: @unchecked Sendable {
    /// Moves `count`. Otherwise a release build merges the two classes' code, and one of them pays for a jump.
    let padding: Int = 0
    var count: Int = 0

    var accesses: [Access] {
        [
            Access(name: "get") { self.count },
            Access(name: "set") {
                self.count = 1
                return 0
            },
            Access(name: "modify") {
                self.count += 1
                return 0
            },
        ]
    }
}

@Confined
final class Checked: @unchecked Sendable {
    var count: Int = 0

    var accesses: [Access] {
        [
            Access(name: "get") { self.count },
            Access(name: "set") {
                self.count = 1
                return 0
            },
            Access(name: "modify") {
                self.count += 1
                return 0
            },
        ]
    }
}

actor Worker {
    func run(_ work: @Sendable () -> Void) { work() }
}

/// Prints, for each owner and kind of access, the nanoseconds of a plain property and of a checked one.
@main
enum Measure {
    static let batches: Int = 400
    static let batchSize: Int = 10_000

    static func main() async {
        let (queue, worker): (DispatchQueue, Worker) = (DispatchQueue(label: "owner"), Worker())
        compare("main", on: .main)
        queue.sync { compare("queue", on: .queue(queue)) }
        await worker.run { compare("actor", on: .actor(worker)) }
        compare("thread", on: .currentThread)
        print("storage", storage(of: Plain()), storage(of: Checked()))
    }

    /// The two take turns, so that a busy machine slows both alike.
    static func compare(_ name: String, on owner: Owner) {
        let checked: Checked = Checked()
        checked.confine(to: owner)
        for (plain, guarded) in zip(Plain().accesses, checked.accesses) {
            let times: [(plain: Double, checked: Double)] = (0..<batches).map { _ in
                (time(plain.run), time(guarded.run))
            }
            print(name, plain.name, figure(times.map(\.plain)), figure(times.map(\.checked)))
        }
    }

    /// The best batch is the one that other processes disturbed least. But at a release build's one or two
    /// nanoseconds it shows only the branch predictor's luck, so there the median counts.
    static func figure(_ times: [Double]) -> Double {
        #if DEBUG
            times.sorted()[0]
        #else
            times.sorted()[times.count / 2]
        #endif
    }

    @inline(never)
    static func time(_ access: () -> Int) -> Double {
        let start: Double = threadNanoseconds()
        // Not `for in`: unoptimised, a range's iterator costs many times more than the access.
        var done: Int = 0
        while done < batchSize {
            _ = access()
            done += 1
        }
        return (threadNanoseconds() - start) / Double(batchSize)
    }

    static func threadNanoseconds() -> Double {
        var now: timespec = timespec()
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now)
        return Double(now.tv_sec) * 1e9 + Double(now.tv_nsec)
    }

    static func storage(of object: AnyObject) -> String {
        let fields: [Mirror.Child] = Mirror(reflecting: object).children.filter { $0.label != "padding" }
        return fields.map { "\(type(of: $0.value))" }.joined(separator: ",")
    }
}
