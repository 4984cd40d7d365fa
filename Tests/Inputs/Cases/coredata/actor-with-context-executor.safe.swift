import CoreData

final class ContextExecutor: SerialExecutor, @unchecked Sendable {
    let context: NSManagedObjectContext
    init(context: NSManagedObjectContext) { self.context = context }

    func enqueue(_ job: UnownedJob) {
        context.perform { job.runSynchronously(on: self.asUnownedSerialExecutor()) }
    }
}

actor Archivist {
    private let context: NSManagedObjectContext
    private let executor: ContextExecutor
    nonisolated var unownedExecutor: UnownedSerialExecutor { executor.asUnownedSerialExecutor() }

    init(container: NSPersistentContainer) {
        let context = container.newBackgroundContext()
        self.context = context
        executor = ContextExecutor(context: context)
    }

    func commit() throws { try context.save() }
}
