import CoreData

func saveInOperation(_ container: NSPersistentContainer) {
    OperationQueue.main.addOperation { try? container.viewContext.save() }
}

func saveOnOwnQueue(_ container: NSPersistentContainer) {
    let operations = OperationQueue()
    operations.underlyingQueue = .main
    operations.addOperation { try? container.viewContext.save() }
}

func saveAfter(_ operation: Operation, _ container: NSPersistentContainer) {
    operation.completionBlock = { DispatchQueue.main.async { try? container.viewContext.save() } }
}
