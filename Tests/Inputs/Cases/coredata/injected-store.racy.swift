import CoreData
import Dependencies

final class Shelf {
    let container = NSPersistentContainer(name: "Shelf")

    func flush() { try? container.viewContext.save() }  // race: main-context-off-main
}

extension DependencyValues {
    var shelf: Shelf { fatalError("registered elsewhere") }
}

struct Librarian {
    @Dependency(\.shelf) var shelf

    func close() async { shelf.flush() }  // race: main-context-off-main
}
