import CoreData

actor Glossary {
    private let context: NSManagedObjectContext
    nonisolated let unownedExecutor: UnownedSerialExecutor

    init(container: NSPersistentContainer, executor: UnownedSerialExecutor) {
        context = container.newBackgroundContext()
        unownedExecutor = executor
    }

    func commit() throws { try context.save() }
}

@MainActor func close(_ glossary: Glossary) async throws { try await glossary.commit() }
