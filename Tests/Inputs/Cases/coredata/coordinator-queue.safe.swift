import CoreData

func compact(_ container: NSPersistentContainer) {
    let context = container.newBackgroundContext()
    container.persistentStoreCoordinator.perform { context.performAndWait { try? context.save() } }
}
