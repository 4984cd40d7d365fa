import CoreData

final class Patient: NSManagedObject {
    @NSManaged var pulse: Int
}

actor Monitor {
    private let context: NSManagedObjectContext
    init(container: NSPersistentContainer) { context = container.newBackgroundContext() }

    func check(_ patient: Patient) { print(patient.pulse) }
}

@MainActor func rounds(_ container: NSPersistentContainer, monitor: Monitor) async throws {
    for patient in try container.viewContext.fetch(NSFetchRequest<Patient>(entityName: "Patient")) {
        await monitor.check(patient)  // expect: model-passed-to-actor
    }
}
