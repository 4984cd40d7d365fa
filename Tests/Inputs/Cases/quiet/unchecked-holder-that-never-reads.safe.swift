import CoreData

final class Anchor: NSManagedObject {}

final class Mooring: @unchecked Sendable {
    private var keptAlive: Anchor?

    @MainActor func drop(in container: NSPersistentContainer) { keptAlive = Anchor(context: container.viewContext) }
}
