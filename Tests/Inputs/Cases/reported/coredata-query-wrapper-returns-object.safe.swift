// file: App/LibraryCard.swift
import CoreData

final class LibraryCard: NSManagedObject {
    @NSManaged var barcode: String?

    static func primary(in context: NSManagedObjectContext) -> LibraryCard? {
        try? context.fetch(NSFetchRequest<LibraryCard>(entityName: "LibraryCard")).first
    }
}

struct RenewalClient {
    let stack: Stack

    func headers() -> [String: String] {
        let barcode = stack.read { LibraryCard.primary(in: $0)?.barcode }
        return ["X-Card": barcode ?? ""]
    }
}

// file: App/Stack.swift
import CoreData

final class Stack: Sendable {
    private let reader: NSManagedObjectContext

    init(container: NSPersistentContainer) {
        reader = container.newBackgroundContext()
    }

    func read<T>(_ body: @Sendable (NSManagedObjectContext) -> T) -> T {
        reader.performAndWait {
            body(reader)
        }
    }
}
