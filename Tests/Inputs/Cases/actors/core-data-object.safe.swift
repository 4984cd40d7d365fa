import CoreData

final class Patient: NSManagedObject {
    @NSManaged var pulse: Int
}

actor Monitor {
    private let context: NSManagedObjectContext
    init(container: NSPersistentContainer) { context = container.newBackgroundContext() }

    func check(_ id: NSManagedObjectID) async throws {
        try await context.perform { [context] in print((try context.existingObject(with: id) as? Patient)?.pulse ?? 0) }
    }
}

@MainActor func rounds(_ container: NSPersistentContainer, monitor: Monitor) async throws {
    for patient in try container.viewContext.fetch(NSFetchRequest<Patient>(entityName: "Patient")) {
        try await monitor.check(patient.objectID)
    }
}
