import CoreData

func saveInOperation(_ container: NSPersistentContainer) {
    OperationQueue().addOperation { try? container.viewContext.save() }  // expect: main-context-off-main
}

func saveOnOwnQueue(_ container: NSPersistentContainer) {
    let operations = OperationQueue()
    operations.addOperation { try? container.viewContext.save() }  // expect: main-context-off-main
}

func saveAfter(_ operation: Operation, _ container: NSPersistentContainer) {
    operation.completionBlock = { try? container.viewContext.save() }  // expect: main-context-off-main
}
