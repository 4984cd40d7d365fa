// severity: warning
import CoreData

final class Scanned: NSManagedObject {
    @NSManaged var code: String
}

func record(in container: NSPersistentContainer) {
    container.performBackgroundTask { context in
        let scanned = Scanned(context: context)
        let id = scanned.objectID  // race: temporary-identifier
        try? context.save()
        DispatchQueue.main.async { print(try? container.viewContext.existingObject(with: id)) }  // race: temporary-identifier
    }
}
