import CoreData

final class Preferences {
    let container = NSPersistentContainer(name: "Preferences")

    var isDirty: Bool {
        return container.viewContext.hasChanges  // race: main-context-off-main
    }

    func poll() {
        DispatchQueue.global().async { print(self.isDirty) }  // race: main-context-off-main
    }
}
