import CoreData

@objc final class Pot: NSManagedObject {
    @NSManaged var glaze: String
}

@objc final class Kiln: NSObject {
    let container = NSPersistentContainer(name: "Pottery")

    @objc func newPot() -> Pot { Pot(context: container.viewContext) }

    @objc func fire(_ work: @escaping () -> Void) { DispatchQueue.global().async(execute: work) }
}
