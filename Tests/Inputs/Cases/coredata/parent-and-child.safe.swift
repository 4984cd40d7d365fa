import CoreData

final class Stack {
    let writer = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)

    func commit() {
        let child = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)
        child.parent = writer
        child.perform {
            try? child.save()
            self.writer.perform { try? self.writer.save() }
        }
    }
}
