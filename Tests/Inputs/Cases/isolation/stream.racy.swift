import CoreData

final class Event: NSManagedObject {
    @NSManaged var summary: String
}

func events(in container: NSPersistentContainer) -> AsyncStream<Event> {
    AsyncStream { continuation in
        container.performBackgroundTask { context in
            for event in (try? context.fetch(NSFetchRequest<Event>(entityName: "Event"))) ?? [] {
                continuation.yield(event)  // race: model-escapes-perform
            }
            continuation.finish()
        }
    }
}

@MainActor func follow(_ container: NSPersistentContainer) async {
    for await event in events(in: container) { print(event.summary) }  // race: model-escapes-perform
}
