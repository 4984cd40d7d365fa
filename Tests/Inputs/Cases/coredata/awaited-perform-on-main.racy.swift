import CoreData

final class Score: NSManagedObject {
    @NSManaged var points: Int
}

@MainActor func best(in container: NSPersistentContainer) async throws -> Int? {
    let context = container.newBackgroundContext()
    let scores = try await context.perform { try NSFetchRequest<Score>(entityName: "Score").execute() }  // race: model-escapes-perform
    return scores.first?.points  // race: model-escapes-perform
}
