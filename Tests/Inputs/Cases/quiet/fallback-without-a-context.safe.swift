import CoreData

protocol Labelled { var label: String { get } }

final class Crate: NSManagedObject, Labelled {
    @NSManaged var label: String
}

struct Shipment {
    let cargo: any Labelled

    var label: String {
        if let context = (cargo as? NSManagedObject)?.managedObjectContext {
            return context.performAndWait { cargo.label }
        }
        return cargo.label
    }
}

@MainActor func ship(from container: NSPersistentContainer) {
    let shipment = Shipment(cargo: Crate(context: container.viewContext))
    DispatchQueue.global().async { print(shipment.label) }
}
