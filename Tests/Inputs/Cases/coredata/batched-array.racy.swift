import CoreData

final class Point: NSManagedObject {
    @NSManaged var metres: Int
}

@MainActor func sample(_ container: NSPersistentContainer) throws {
    let request = NSFetchRequest<Point>(entityName: "Point")
    request.fetchBatchSize = 20
    let points = try container.viewContext.fetch(request)
    DispatchQueue.global().async { print(points[0].objectID) }  // known-miss: model-captured-across-queues
}
