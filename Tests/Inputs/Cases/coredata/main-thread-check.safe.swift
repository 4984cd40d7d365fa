import CoreData

final class Preferences {
    let container = NSPersistentContainer(name: "Preferences")

    var isDirty: Bool {
        guard Thread.isMainThread else { return DispatchQueue.main.sync { self.isDirty } }
        return container.viewContext.hasChanges
    }

    func poll() {
        DispatchQueue.global().async { print(self.isDirty) }
    }
}
