import CoreData

final class Ping: NSManagedObject {
    @NSManaged var delay: Int
}

@MainActor func listen(_ container: NSPersistentContainer) async {
    let (pings, continuation) = AsyncStream<Int>.makeStream()
    container.performBackgroundTask { continuation.yield(Ping(context: $0).delay) }
    for await ping in pings { print(ping) }
}
