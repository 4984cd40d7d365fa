// file: App/PayrollDigest.swift
import CoreData

struct PayrollDigest {
    let container: NSPersistentContainer
    let operations = OperationQueue()

    func run(deliver: @escaping @Sendable (Double) -> Void) {
        operations.addOperation {
            let context = container.newBackgroundContext()
            deliver(context.performAndWait { RotaService(context: context).totalHours() })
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
        let shifts = (try? context.fetch(request)) ?? []
        return shifts.reduce(0) { $0 + $1.hours }
    }
}
