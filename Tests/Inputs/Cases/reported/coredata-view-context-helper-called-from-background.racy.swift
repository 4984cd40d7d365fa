// file: App/Courier.swift
import CoreData
import Foundation

struct Courier {
    let outbox: Outbox

    func dispatch() {
        Task.detached(priority: .utility) { // race
            guard await lineIsOpen() else { return }
            try outbox.noteTry() // race
        }
    }

    private func lineIsOpen() async -> Bool { true }
}

// file: App/Outbox.swift
import CoreData

final class Telegram: NSManagedObject {
    @NSManaged var tries: Int16
}

struct Outbox {
    let container: NSPersistentContainer

    func noteTry() throws {
        let context = container.viewContext // race
        for telegram in try context.fetch(NSFetchRequest<Telegram>(entityName: "Telegram")) { // race
            telegram.tries += 1 // race
        }
        try context.save() // race
    }
}
