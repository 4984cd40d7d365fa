import CoreData

final class Draft: NSManagedObject {
    @NSManaged var text: String
}

enum Store {
    static let container = NSPersistentContainer(name: "Mail")
}

func draftCount(in context: NSManagedObjectContext = Store.container.viewContext) -> Int {
    (try? context.count(for: NSFetchRequest<Draft>(entityName: "Draft"))) ?? 0  // race: main-context-off-main
}

func synchronise() {
    Store.container.performBackgroundTask { context in
        print(draftCount())  // race: main-context-off-main
    }
}

@MainActor func badge() -> Int { draftCount() }
