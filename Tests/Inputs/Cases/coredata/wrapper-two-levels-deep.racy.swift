import CoreData

final class Product: NSManagedObject {
    @NSManaged var price: Int
}

final class Storage {
    let container = NSPersistentContainer(name: "Shop")
    private lazy var writer = container.newBackgroundContext()

    private func enqueueWork(_ work: @escaping () -> Void) { writer.perform(work) }

    func change(_ work: @escaping (NSManagedObjectContext) -> Void, done: @escaping () -> Void) {
        enqueueWork {
            work(self.writer)
            try? self.writer.save()
            DispatchQueue.main.async(execute: done)
        }
    }
}

@MainActor func discount(in storage: Storage) throws {
    guard let product = try storage.container.viewContext.fetch(NSFetchRequest<Product>(entityName: "Product")).first else { return }
    storage.change({ _ in product.price -= 1 }, done: { print(product.price) })  // expect: model-captured-across-queues
}
