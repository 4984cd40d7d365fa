// file: App/Courier.swift
import CoreData
import Foundation

struct Courier {
    let outbox: Outbox

    func dispatch() {
        Task.detached(priority: .utility) {
            guard await lineIsOpen() else { return }
            try await outbox.noteTry()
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

    @MainActor
    func noteTry() throws {
        let context = container.viewContext
        for telegram in try context.fetch(NSFetchRequest<Telegram>(entityName: "Telegram")) {
            telegram.tries += 1
        }
        try context.save()
    }
}
