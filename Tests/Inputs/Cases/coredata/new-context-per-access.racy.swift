import CoreData

final class Database {
    let container = NSPersistentContainer(name: "Shop")
    var worker: NSManagedObjectContext { container.newBackgroundContext() }

    func flush() {
        worker.perform { try? self.worker.save() }  // expect: context-outside-perform
    }
}
