import CoreData

final class Sensor: NSManagedObject {
    @NSManaged var volts: Int
}

final class SensorStore: @unchecked Sendable {
    private let context = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)
    private var cached: Sensor?

    func calibrate() {
        context.perform {
            self.cached = try? self.context.fetch(NSFetchRequest<Sensor>(entityName: "Sensor")).first
            self.cached?.volts = 0
            try? self.context.save()
        }
    }
}
