// file: App/PayrollDigest.swift
import CoreData

struct PayrollDigest {
    let container: NSPersistentContainer
    let operations = OperationQueue()

    func run(deliver: @escaping @Sendable (Double) -> Void) {
        operations.addOperation { // race
            let service = RotaService(context: container.viewContext) // race
            deliver(service.totalHours()) // race
        }
    }

    func cancel() { operations.cancelAllOperations() }
}

// file: App/RotaService.swift
import CoreData

final class Shift: NSManagedObject {
    @NSManaged var hours: Double
}

struct RotaService {
    let context: NSManagedObjectContext

    func totalHours() -> Double {
        let request = NSFetchRequest<Shift>(entityName: "Shift")
        let shifts = (try? context.fetch(request)) ?? [] // race
        return shifts.reduce(0) { $0 + $1.hours } // race
    }
}
