import CoreData

func pushUp(_ container: NSPersistentContainer) {
    let child = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)
    child.parent = container.viewContext
    child.perform {
        try? child.save()
        child.parent?.perform { try? child.parent?.save() }
    }
}
