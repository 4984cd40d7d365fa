import CoreData

final class Delivery: NSManagedObject {
    @NSManaged var street: String
}

final class Importer {
    var onImport: ((Delivery) -> Void)?

    func begin(_ container: NSPersistentContainer) {
        container.performBackgroundTask { context in
            self.onImport?(Delivery(context: context))
        }
    }
}

func watch(_ container: NSPersistentContainer) {
    let importer = Importer()
    importer.onImport = { delivery in
        DispatchQueue.main.async { [street = delivery.street] in print(street) }
    }
    importer.begin(container)
}
