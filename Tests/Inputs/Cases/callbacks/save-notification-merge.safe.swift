import CoreData

func merge(into container: NSPersistentContainer) -> any NSObjectProtocol {
    let writer = container.newBackgroundContext()
    let center = NotificationCenter.default
    return center.addObserver(forName: .NSManagedObjectContextDidSave, object: writer, queue: .main) { note in
        container.viewContext.mergeChanges(fromContextDidSave: note)
    }
}
