import Foundation
import SwiftData

@Model final class Hit {
    var page = ""
    init() {}
}

final class HitLog: @unchecked Sendable {
    private let lock = NSLock()
    private let context: ModelContext

    init(container: ModelContainer) { context = ModelContext(container) }

    func record() {
        lock.lock()
        defer { lock.unlock() }
        context.insert(Hit())
    }
}

func replay(_ container: ModelContainer) {
    let log = HitLog(container: container)
    DispatchQueue.concurrentPerform(iterations: 8) { _ in log.record() }
}
