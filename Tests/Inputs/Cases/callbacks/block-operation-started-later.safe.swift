import CoreData

func chart(_ container: NSPersistentContainer) {
    let drawing = BlockOperation { try? container.viewContext.save() }
    OperationQueue.main.addOperation { drawing.start() }
}
