// entity: Shelf caption books->[Book]
// entity: Book title shelf->Shelf
import CoreData

@MainActor func catalogue(_ container: NSPersistentContainer) throws {
    for book in try container.viewContext.fetch(Book.fetchRequest()) {
        let shelf = book.shelf
        DispatchQueue.global().async { print(shelf?.caption ?? "") }  // expect: model-captured-across-queues
    }
}
