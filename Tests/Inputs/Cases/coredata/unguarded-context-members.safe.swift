import CoreData

final class Song: NSManagedObject {
    @NSManaged var title: String
}

func create(in container: NSPersistentContainer) {
    let context = container.newBackgroundContext()
    context.mergePolicy = NSMergeByPropertyObjectTrumpMergePolicy
    context.automaticallyMergesChangesFromParent = true
    context.name = "Import"
    context.perform { _ = Song(context: context) }
}

func forget(in container: NSPersistentContainer) {
    let context = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)
    context.parent = container.viewContext
    context.performAndWait { context.reset() }
}

func lookUp(_ id: NSManagedObjectID, in container: NSPersistentContainer) {
    let context = NSManagedObjectContext(.privateQueue)
    context.persistentStoreCoordinator = container.persistentStoreCoordinator
    context.performAndWait { _ = context.object(with: id) }
}
