import CoreData

final class Statistics {
    private let context = NSPersistentContainer(name: "Statistics").newBackgroundContext()

    func begin() { schedule { self.update() } }

    private func update() {
        context.performAndWait { context.refreshAllObjects() }
        context.performAndWait { try? context.save() }
    }
}
