import CoreData

final class Scanned: NSManagedObject {
    @NSManaged var code: String
}

func record(in container: NSPersistentContainer) {
    container.performBackgroundTask { context in
        let scanned = Scanned(context: context)
        try? context.obtainPermanentIDs(for: [scanned])
        let id = scanned.objectID
        try? context.save()
        DispatchQueue.main.async { print(try? container.viewContext.existingObject(with: id)) }
    }
}
