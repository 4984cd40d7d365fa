import CoreData

final class Quote: NSManagedObject {
    @NSManaged var text: String
}

func quotes(in container: NSPersistentContainer) async {
    let found = await withCheckedContinuation { continuation in
        container.performBackgroundTask { context in
            let rows = (try? context.fetch(NSFetchRequest<Quote>(entityName: "Quote"))) ?? []
            continuation.resume(returning: rows.map(\.text))
        }
    }
    print(found)
}
