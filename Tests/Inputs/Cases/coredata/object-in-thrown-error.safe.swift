import CoreData

final class Booking: NSManagedObject {
    @NSManaged var guest: String
}

enum BookingError: Error {
    case clash(String)
}

func reserve(in container: NSPersistentContainer) async throws {
    let context = container.newBackgroundContext()
    do {
        try await context.perform {
            guard let booking = try context.fetch(NSFetchRequest<Booking>(entityName: "Booking")).first else { return }
            throw BookingError.clash(booking.guest)
        }
    } catch BookingError.clash(let guest) {
        print(guest)
    }
}
