import CoreData

final class Channel: NSManagedObject {
    @NSManaged var listeners: Int
}

@MainActor func listen(_ container: NSPersistentContainer) throws -> AsyncStream<Int> {
    let channel = try container.viewContext.fetch(NSFetchRequest<Channel>(entityName: "Channel"))[0]
    return AsyncStream { continuation in
        continuation.yield(channel.listeners)
        continuation.onTermination = { _ in Task { @MainActor in channel.listeners -= 1 } }
    }
}
