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
        let work: Work = Work {
            while true {
                let index: Int = state.withLock { state in
                    defer { state.next += 1 }
                    return state.next
                }
                guard index < count else { return }
                let result: Result = transform(index)
                state.withLock { $0.results[index] = result }
            }
        }
        let threads: [pthread_t] = (0..<max(1, min(jobs, count))).compactMap { _ in start(work) }
        for thread in threads { pthread_join(thread, nil) }
        // Under a tight cap on memory, no thread may have started.
        work.run()
        return state.withLock { $0.results.compactMap { $0 } }
    }

    private final class Work: Sendable {
        let run: @Sendable () -> Void

        init(run: @escaping @Sendable () -> Void) { self.run = run }
    }

    /// Unlike Foundation's `Thread`, this tells when the thread could not be made. `work` must outlive the thread.
    private static func start(_ work: Work) -> pthread_t? {
        var attributes: pthread_attr_t = pthread_attr_t()
        pthread_attr_init(&attributes)
        defer { pthread_attr_destroy(&attributes) }
        pthread_attr_setstacksize(&attributes, stackSize)
        #if canImport(Darwin)
            var thread: pthread_t?
        #else
            var thread: pthread_t = 0
        #endif
        let code: Int32 = pthread_create(
            &thread, &attributes,
            { (pointer: UnsafeMutableRawPointer?) -> UnsafeMutableRawPointer? in
                if let pointer: UnsafeMutableRawPointer {
                    Unmanaged<Work>.fromOpaque(pointer).takeUnretainedValue().run()
                }
                return nil
            }, Unmanaged.passUnretained(work).toOpaque())
        return code == 0 ? thread : nil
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
