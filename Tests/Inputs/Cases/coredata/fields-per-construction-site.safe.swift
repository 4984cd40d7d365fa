import CoreData

struct Saver {
    let context: NSManagedObjectContext
    func commit() { try? context.save() }
}

@MainActor func saveEdits(_ container: NSPersistentContainer) {
    Saver(context: container.viewContext).commit()
}

func saveImport(_ container: NSPersistentContainer) {
    container.performBackgroundTask { context in
        Saver(context: context).commit()
    }
}
