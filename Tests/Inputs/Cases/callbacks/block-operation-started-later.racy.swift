import CoreData

func chart(_ container: NSPersistentContainer) {
    let drawing = BlockOperation { try? container.viewContext.save() }  // expect: main-context-off-main
    OperationQueue().addOperation { drawing.start() }
}
