import CoreData

final class Merger: NSObject {
    let container = NSPersistentContainer(name: "Merges")
    lazy var writer = container.newBackgroundContext()

    func begin() {
        NotificationCenter.default.addObserver(
            self, selector: #selector(saved), name: .NSManagedObjectContextDidSave, object: writer)
        performSelector(onMainThread: #selector(tidy), with: nil, waitUntilDone: false)
    }

    @objc func saved(_ note: Notification) {
        container.viewContext.perform { self.container.viewContext.mergeChanges(fromContextDidSave: note) }
    }

    @objc func tidy() {
        container.viewContext.reset()
    }
}
