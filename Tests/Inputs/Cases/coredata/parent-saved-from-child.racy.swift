import CoreData

func pushUp(_ container: NSPersistentContainer) {
    let child = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)
    child.parent = container.viewContext
    child.perform {
        try? child.save()
        try? child.parent?.save()  // expect: main-context-off-main
    }
}
