import CoreData

final class Log: NSManagedObject {
    @NSManaged var line: String
}

func summary(_ container: NSPersistentContainer) async throws {
    let context = container.newBackgroundContext()
    let size = try await context.perform { try context.count(for: NSFetchRequest<Log>(entityName: "Log")) }
    let ids = try await context.perform {
        let request = NSFetchRequest<NSManagedObjectID>(entityName: "Log")
        request.resultType = .managedObjectIDResultType
        return try context.fetch(request)
    }
    let rows = try await context.perform {
        let request = NSFetchRequest<NSDictionary>(entityName: "Log")
        request.resultType = .dictionaryResultType
        return try context.fetch(request)
    }
    print(size, ids.map { $0.uriRepresentation() }, rows.map { $0["line"] })
}
