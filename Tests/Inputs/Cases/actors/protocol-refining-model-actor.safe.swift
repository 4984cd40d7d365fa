import SwiftData

@Model final class Lesson {
    var isDone = false
    init() {}
}

protocol Progressing: ModelActor {}

extension Progressing {
    func complete(_ id: PersistentIdentifier) { self[id, as: Lesson.self]?.isDone = true }
}

actor Tutor: Progressing {
    nonisolated let modelContainer: ModelContainer
    nonisolated let modelExecutor: any ModelExecutor

    init(container: ModelContainer) {
        modelContainer = container
        modelExecutor = DefaultSerialModelExecutor(modelContext: ModelContext(container))
    }
}

@MainActor func graduate(_ container: ModelContainer, with tutor: Tutor) async throws {
    for lesson in try container.mainContext.fetch(FetchDescriptor<Lesson>()) {
        await tutor.complete(lesson.persistentModelID)
    }
}
