import CoreData

final class Filter: NSManagedObject {
    @MainActor @NSManaged var address: String
}

@MainActor func download(_ container: NSPersistentContainer) throws {
    let filter = try container.viewContext.fetch(NSFetchRequest<Filter>(entityName: "Filter"))[0]
    Task.detached { print(await filter.address) }
}
