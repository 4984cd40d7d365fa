import CoreData

final class Merger: NSObject {
    let container = NSPersistentContainer(name: "Merges")
    lazy var writer = container.newBackgroundContext()

    func begin() {
        NotificationCenter.default.addObserver(
            self, selector: #selector(saved), name: .NSManagedObjectContextDidSave, object: writer)
        performSelector(inBackground: #selector(tidy), with: nil)
    }

    @objc func saved(_ note: Notification) {
        container.viewContext.mergeChanges(fromContextDidSave: note)  // expect: main-context-off-main
    }

    @objc func tidy() {
        container.viewContext.reset()  // expect: main-context-off-main
    }
}
