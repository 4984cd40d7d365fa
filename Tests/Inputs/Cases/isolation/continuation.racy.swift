import CoreData

final class Quote: NSManagedObject {
    @NSManaged var text: String
}

func quotes(in container: NSPersistentContainer) async {
    let found = await withCheckedContinuation { continuation in  // race: model-escapes-perform
        container.performBackgroundTask { context in
            let rows = (try? context.fetch(NSFetchRequest<Quote>(entityName: "Quote"))) ?? []
            continuation.resume(returning: rows)  // race: model-escapes-perform
        }
    }
    print(found.map { $0.text })  // race: model-escapes-perform
}
