import CoreData

final class Packet: NSManagedObject {
    @NSManaged var size: Int
}

func trim(_ container: NSPersistentContainer) {
    let context = container.newBackgroundContext()
    context.perform {
        func shrink(_ packet: Packet) { packet.size /= 2 }
        autoreleasepool {
            let packets = (try? context.fetch(NSFetchRequest<Packet>(entityName: "Packet"))) ?? []
            packets.sorted { $0.size < $1.size }.forEach(shrink)
            context.performAndWait { try? context.save() }
        }
    }
}
