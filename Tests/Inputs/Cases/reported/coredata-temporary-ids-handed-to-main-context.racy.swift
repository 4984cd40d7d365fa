// severity: warning
import CoreData

final class Riddle: NSManagedObject {
    @NSManaged var prompt: String
}

@MainActor
struct QuizBuilder {
    let container: NSPersistentContainer

    func build(from prompts: [String]) async throws -> [Riddle] {
        let context = container.newBackgroundContext()
        let ids: [NSManagedObjectID] = try await context.perform {
            let riddles = prompts.map { prompt in
                let riddle = Riddle(context: context)
                riddle.prompt = prompt
                return riddle
            }
            let ids = riddles.map(\.objectID) // race
            try context.save()
            return ids // race
        }
        return try ids.compactMap { try container.viewContext.existingObject(with: $0) as? Riddle } // race
    }
}
