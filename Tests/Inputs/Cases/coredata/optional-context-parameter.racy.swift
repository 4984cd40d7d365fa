import CoreData

final class Repository {
    let container = NSPersistentContainer(name: "Notes")

    func persist(_ context: NSManagedObjectContext? = nil) {
        let chosen = context ?? container.viewContext
        try? chosen.save()  // race: main-context-off-main
    }

    func importAll() {
        container.performBackgroundTask { context in
            self.persist()  // race: main-context-off-main
        }
    }
}
