import CoreData

actor Archivist {
    private let context: NSManagedObjectContext

    init(container: NSPersistentContainer) {
        let context = container.newBackgroundContext()
        self.context = context
    }

    func commit() throws { try context.save() }  // expect: context-outside-perform
}
