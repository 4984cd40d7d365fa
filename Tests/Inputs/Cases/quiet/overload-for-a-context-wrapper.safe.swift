import CoreData

final class Batch {
    let inner: NSManagedObjectContext

    init(of container: NSPersistentContainer) { inner = container.newBackgroundContext() }
}

extension NSManagedObject {
    convenience init(entity: NSEntityDescription, insertInto batch: Batch) {
        self.init(entity: entity, insertInto: batch.inner)
    }
}

final class Leaf: NSManagedObject {
    @NSManaged var colour: String

    convenience init(growingIn context: NSManagedObjectContext) {
        self.init(entity: Leaf.entity(), insertInto: context)
        colour = "green"
    }
}

func grow(in container: NSPersistentContainer) {
    let context = container.newBackgroundContext()
    context.perform { _ = Leaf(growingIn: context) }
}
