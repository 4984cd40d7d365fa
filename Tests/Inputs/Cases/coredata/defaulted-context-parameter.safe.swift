import CoreData

final class Draft: NSManagedObject {
    @NSManaged var text: String
}

enum Store {
    static let container = NSPersistentContainer(name: "Mail")
}

func draftCount(in context: NSManagedObjectContext = Store.container.viewContext) -> Int {
    (try? context.count(for: NSFetchRequest<Draft>(entityName: "Draft"))) ?? 0
}

func synchronise() {
    Store.container.performBackgroundTask { context in
        print(draftCount(in: context))
    }
}

@MainActor func badge() -> Int { draftCount() }
