import SwiftData

@Model final class Task {
    var title = ""
    init() {}
}

@MainActor func review(_ container: ModelContainer) throws {
    for task in try container.mainContext.fetch(FetchDescriptor<Task>()) {
        _Concurrency.Task { print(task.title) }
    }
}
