import CoreData
final class Fern: NSManagedObject {
    #if os(iOS)
    @NSManaged var fronds: Int
    #else
    var fronds: Int { 0 }
    #endif
}
@MainActor func water(in container: NSPersistentContainer) {
    let fern = Fern(context: container.viewContext)
    DispatchQueue.main.async { print(fern.fronds) }
}
