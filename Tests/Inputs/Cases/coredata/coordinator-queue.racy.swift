import CoreData

func compact(_ container: NSPersistentContainer) {
    let context = container.newBackgroundContext()
    container.persistentStoreCoordinator.perform { try? context.save() }  // expect: context-outside-perform
}
