import CoreData

final class Event: NSManagedObject {
    @NSManaged var summary: String
}

func events(in container: NSPersistentContainer) -> AsyncStream<String> {
    AsyncStream { continuation in
        container.performBackgroundTask { context in
            for event in (try? context.fetch(NSFetchRequest<Event>(entityName: "Event"))) ?? [] {
                continuation.yield(event.summary)
            }
            continuation.finish()
        }
    }
}

@MainActor func follow(_ container: NSPersistentContainer) async {
    for await summary in events(in: container) { print(summary) }
}
