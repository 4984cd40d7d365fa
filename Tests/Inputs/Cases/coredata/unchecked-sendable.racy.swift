import CoreData

final class Sensor: NSManagedObject, @unchecked Sendable {  // expect: unchecked-sendable-model
    @NSManaged var volts: Int
}

final class SensorStore: @unchecked Sendable {
    private let context = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)

    func calibrate() {
        context.perform {
            try? self.context.save()
        }
    }
}
