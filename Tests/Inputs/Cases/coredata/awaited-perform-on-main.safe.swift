import CoreData

final class Score: NSManagedObject {
    @NSManaged var points: Int
}

@MainActor func best(in container: NSPersistentContainer) async throws -> Int? {
    let context = container.viewContext
    let scores = try await context.perform { try NSFetchRequest<Score>(entityName: "Score").execute() }
    return scores.first?.points
}
