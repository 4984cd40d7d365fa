import CoreData

final class Reservation: NSManagedObject {
    @NSManaged var nights: Int
}

@MainActor func prolong(in container: NSPersistentContainer) throws {
    guard let reservation = try container.viewContext.fetch(NSFetchRequest<Reservation>(entityName: "Reservation")).first else { return }
    container.performBackgroundTask { context in
        guard let reservation = try? context.existingObject(with: reservation.objectID) as? Reservation else { return }
        reservation.nights += 1
        try? context.save()
    }
}
