import SwiftData

@Model final class Task {
    var title = ""
    init() {}
}

@MainActor func review(_ container: ModelContainer) throws {
    for task in try container.mainContext.fetch(FetchDescriptor<Task>()) {
        _Concurrency.Task.detached { print(task.title) }  // expect: model-captured-across-queues
    }
}
