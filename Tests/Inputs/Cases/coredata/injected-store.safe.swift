import CoreData
import Dependencies

final class Shelf {
    let container = NSPersistentContainer(name: "Shelf")

    func flush() { try? container.viewContext.save() }
}

extension DependencyValues {
    var shelf: Shelf { fatalError("registered elsewhere") }
}

struct Librarian {
    @Dependency(\.shelf) var shelf

    @MainActor func close() async { shelf.flush() }
}
