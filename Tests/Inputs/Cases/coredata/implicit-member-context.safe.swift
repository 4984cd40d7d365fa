import CoreData

final class Comet: NSManagedObject {
    @NSManaged var period: Int
}

let observatory = NSPersistentContainer(name: "Sky")

extension NSManagedObjectContext {
    static var foreground: NSManagedObjectContext { observatory.viewContext }
}

@MainActor func discover() {
    let comet = Comet(context: .foreground)
    DispatchQueue.main.async { comet.period = 76 }
}
