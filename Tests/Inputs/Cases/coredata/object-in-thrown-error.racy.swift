import CoreData

final class Booking: NSManagedObject {
    @NSManaged var guest: String
}

enum BookingError: Error {
    case clash(Booking)
}

func reserve(in container: NSPersistentContainer) async throws {
    let context = container.newBackgroundContext()
    do {
        try await context.perform {  // race: model-escapes-perform
            guard let booking = try context.fetch(NSFetchRequest<Booking>(entityName: "Booking")).first else { return }
            throw BookingError.clash(booking)  // race: model-escapes-perform
        }
    } catch BookingError.clash(let booking) {  // race: model-escapes-perform
        print(booking.guest)  // race: model-escapes-perform
    }
}
