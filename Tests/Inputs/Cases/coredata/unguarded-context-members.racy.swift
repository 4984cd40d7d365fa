import CoreData

final class Song: NSManagedObject {
    @NSManaged var title: String
}

func create(in container: NSPersistentContainer) {
    let context = container.newBackgroundContext()
    _ = Song(context: context)  // expect: context-outside-perform
}

func forget(in container: NSPersistentContainer) {
    let context = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)
    context.parent = container.viewContext
    context.reset()  // expect: context-outside-perform
}

func lookUp(_ id: NSManagedObjectID, in container: NSPersistentContainer) {
    let context = NSManagedObjectContext(.privateQueue)
    context.persistentStoreCoordinator = container.persistentStoreCoordinator
    _ = context.object(with: id)  // expect: context-outside-perform
}
