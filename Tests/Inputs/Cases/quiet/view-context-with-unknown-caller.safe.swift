import CoreData

final class Favourite: NSManagedObject {
    @NSManaged var title: String
}

final class Favourites {
    let container = NSPersistentContainer(name: "Favourites")

    func titles() -> [String] {
        ((try? container.viewContext.fetch(NSFetchRequest<Favourite>(entityName: "Favourite"))) ?? []).map(\.title)
    }

    func prepare() {
        container.loadPersistentStores { _, _ in self.container.viewContext.automaticallyMergesChangesFromParent = true }
    }
}
