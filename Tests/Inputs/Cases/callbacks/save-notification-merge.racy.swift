import CoreData

func merge(into container: NSPersistentContainer) -> any NSObjectProtocol {
    let writer = container.newBackgroundContext()
    let center = NotificationCenter.default
    return center.addObserver(forName: .NSManagedObjectContextDidSave, object: writer, queue: nil) { note in  // race: main-context-off-main
        container.viewContext.mergeChanges(fromContextDidSave: note)  // race: main-context-off-main
    }
}
