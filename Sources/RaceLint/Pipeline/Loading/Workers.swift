import Foundation

/// Runs work on threads with large stacks. Parsing recurses, and Dispatch's threads have only 512 KB on macOS.
package enum Workers {
    private static let stackSize: Int = 64 << 20

    /// Hands `transform` a few elements at a time. It gives one result for each.
    package static func mapBatches<Element: Sendable, Result: Sendable>(
        of elements: [Element], jobs: Int, _ transform: @escaping @Sendable ([Element]) -> [Result]
    ) -> [Result] {
        let size: Int = min(16, elements.count / max(jobs, 1) / 16 + 1)
        let batches: [[Result]] = map(count: (elements.count + size - 1) / size, jobs: jobs) { index in
            transform(Array(elements[(index * size)...].prefix(size)))
        }
        return batches.flatMap { $0 }
    }

    /// Calls `transform` for each index below `count`, on up to `jobs` threads, and keeps the order.
    package static func map<Result: Sendable>(count: Int, jobs: Int, _ transform: @escaping @Sendable (Int) -> Result)
        -> [Result]
    {
        guard count > 0 else { return [] }
        let state: Locked<(next: Int, results: [Result?])> = Locked((0, Array(repeating: nil, count: count)))
        let finished: DispatchSemaphore = DispatchSemaphore(value: 0)
        let threads: Int = max(1, min(jobs, count))
        for _ in 0..<threads {
            let thread: Thread = Thread {
                while true {
                    let index: Int = state.withLock { state in
                        defer { state.next += 1 }
                        return state.next
                    }
                    guard index < count else { break }
                    let result: Result = transform(index)
                    state.withLock { $0.results[index] = result }
                }
                finished.signal()
            }
            thread.stackSize = stackSize
            thread.start()
        }
        for _ in 0..<threads { finished.wait() }
        return state.withLock { $0.results.compactMap { $0 } }
    }
}

/// A value behind a lock. `Mutex` would need macOS 15.
final class Locked<Value>: @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var value: Value

    init(_ value: Value) { self.value = value }

    func withLock<Result>(_ body: (inout Value) -> Result) -> Result {
        lock.lock()
        defer { lock.unlock() }
        return body(&value)
    }
}
