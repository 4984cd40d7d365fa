import CoreData

final class Stamp: NSManagedObject {
    @NSManaged var price: Int
}

func commit(_ context: NSManagedObjectContext, after work: @escaping () -> Void) {
    context.performAndWait {
        work()
        try? context.save()
    }
}

@MainActor func mint(_ container: NSPersistentContainer) -> NSManagedObject {
    let writer = container.newBackgroundContext()
    var stamp: Stamp!
    commit(writer) { stamp = Stamp(context: writer) }
    return container.viewContext.object(with: stamp.objectID)
}
