import CoreData

extension NSManagedObjectContext {
    func makeScratchpad() -> NSManagedObjectContext {
        let scratchpad = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)
        NotificationCenter.default.addObserver(
            scratchpad, selector: #selector(tidy), name: .NSManagedObjectContextWillSave, object: scratchpad)
        return scratchpad
    }

    @objc func tidy() { processPendingChanges() }
}

@MainActor func edit(in container: NSPersistentContainer) {
    print(container.viewContext.makeScratchpad())
}
