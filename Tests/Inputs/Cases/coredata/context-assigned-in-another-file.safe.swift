// file: App/Cleaner.swift
import CoreData

final class Cleaner {
    var context: NSManagedObjectContext?

    func sweep() {
        DispatchQueue.global().async { self.context?.perform { self.context?.rollback() } }
    }
}

// file: App/Launch.swift
import CoreData

@MainActor func launch(_ container: NSPersistentContainer) {
    let cleaner = Cleaner()
    cleaner.context = container.viewContext
    cleaner.sweep()
}
