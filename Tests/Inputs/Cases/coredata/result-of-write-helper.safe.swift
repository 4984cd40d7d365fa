import CoreData

final class Invoice: NSManagedObject {
    @NSManaged var amount: Int

    func snapshot() -> Int { amount }
}

final class Refund: NSManagedObject {
    @NSManaged var reason: String

    func snapshot() -> Int { reason.count }
}

func transact<Output>(
    _ container: NSPersistentContainer, _ work: @escaping (NSManagedObjectContext) throws -> Output,
    finish: @escaping (Result<Output, any Error>) -> Void
) {
    container.performBackgroundTask { context in
        let outcome = Result(catching: { try work(context) })
        DispatchQueue.main.async { finish(outcome) }
    }
}

func bill(_ container: NSPersistentContainer) {
    transact(container) { Invoice(context: $0).snapshot() } finish: { outcome in
        if case .success(let amount) = outcome { print(amount) }
    }
}
