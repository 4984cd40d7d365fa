import CoreData

final class Tag: NSManagedObject {
    @NSManaged var word: String
}

extension NSManagedObjectContext {
    func allTags() -> [Tag] { (try? fetch(NSFetchRequest<Tag>(entityName: "Tag"))) ?? [] }
}

func clearTags(in context: NSManagedObjectContext) {
    for tag in context.allTags() { context.delete(tag) }
}

func signOut(_ container: NSPersistentContainer) {
    let context = container.newBackgroundContext()
    clearTags(in: context)  // expect: context-outside-perform
}

func startOver(_ container: NSPersistentContainer) {
    container.performBackgroundTask { clearTags(in: $0) }
}
