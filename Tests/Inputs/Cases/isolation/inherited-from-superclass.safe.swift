import CoreData
import UIKit

final class Venue: NSManagedObject {
    @NSManaged var seats: Int
}

class Screen: UIViewController {}

final class VenueScreen: Screen {
    var container: NSPersistentContainer!

    func reload() {
        Task {
            let venues = try container.viewContext.fetch(NSFetchRequest<Venue>(entityName: "Venue"))
            print(venues.count)
        }
    }
}
