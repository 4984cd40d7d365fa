import CoreData
import UIKit

final class Venue: NSManagedObject {
    @NSManaged var seats: Int
}

class Screen: NSObject {}

final class VenueScreen: Screen {
    var container: NSPersistentContainer!

    func reload() {
        Task {  // race: main-context-off-main
            let venues = try container.viewContext.fetch(NSFetchRequest<Venue>(entityName: "Venue"))  // race: main-context-off-main
            print(venues.count)
        }
    }
}
