import CoreData

final class Reservation: NSManagedObject {
    @NSManaged var nights: Int
}

@MainActor func prolong(in container: NSPersistentContainer) throws {
    guard let reservation = try container.viewContext.fetch(NSFetchRequest<Reservation>(entityName: "Reservation")).first else { return }
    container.performBackgroundTask { context in  // race: model-captured-across-queues
        reservation.nights += 1  // race: model-captured-across-queues
        try? context.save()
    }
}
