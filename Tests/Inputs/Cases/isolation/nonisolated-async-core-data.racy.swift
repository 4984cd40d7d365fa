import CoreData

final class Message: NSManagedObject {
    @NSManaged var text: String
}

struct Translator {
    func translate(_ message: Message) async -> String {
        message.text.uppercased()  // race: model-in-nonisolated-async
    }
}

@MainActor func translateAll(_ container: NSPersistentContainer) async throws {
    for message in try container.viewContext.fetch(NSFetchRequest<Message>(entityName: "Message")) {
        print(await Translator().translate(message))  // race: model-in-nonisolated-async
    }
}
