import Combine
import CoreData

final class Bill: NSManagedObject {
    @NSManaged var cents: Int
}

final class Bills: ObservableObject {
    let container = NSPersistentContainer(name: "Bills")

    func settle() async throws {
        try container.viewContext.save()  // expect: main-context-off-main
    }
}
