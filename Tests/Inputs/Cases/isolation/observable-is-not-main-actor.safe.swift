import Combine
import CoreData

final class Bill: NSManagedObject {
    @NSManaged var cents: Int
}

@MainActor final class Bills: ObservableObject {
    let container = NSPersistentContainer(name: "Bills")

    func settle() async throws {
        try container.viewContext.save()
    }
}
