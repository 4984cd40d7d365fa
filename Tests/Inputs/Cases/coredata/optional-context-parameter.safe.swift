import CoreData

final class Repository {
    let container = NSPersistentContainer(name: "Notes")

    func persist(_ context: NSManagedObjectContext? = nil) {
        let chosen = context ?? container.viewContext
        try? chosen.save()
    }

    func importAll() {
        container.performBackgroundTask { context in
            self.persist(context)
        }
    }
}
