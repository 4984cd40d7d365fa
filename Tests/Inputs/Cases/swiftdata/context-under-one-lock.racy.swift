// severity: warning
import Foundation
import SwiftData

@Model final class Hit {
    var page = ""
    init() {}
}

final class HitLog: @unchecked Sendable {  // race: unchecked-sendable-model
    private let context: ModelContext  // race: unchecked-sendable-model

    init(container: ModelContainer) { context = ModelContext(container) }

    func record() {
        context.insert(Hit())  // race: model-captured-across-queues
    }
}

func replay(_ container: ModelContainer) {
    let log = HitLog(container: container)
    DispatchQueue.concurrentPerform(iterations: 8) { _ in log.record() }  // race: model-captured-across-queues
}
