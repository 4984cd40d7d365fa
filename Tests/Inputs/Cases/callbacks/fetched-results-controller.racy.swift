import CoreData

final class Chat: NSManagedObject {
    @NSManaged var topic: String
}

final class ChatList: NSObject, NSFetchedResultsControllerDelegate {
    private let results: NSFetchedResultsController<Chat>

    init(container: NSPersistentContainer) {
        results = NSFetchedResultsController(
            fetchRequest: NSFetchRequest<Chat>(entityName: "Chat"), managedObjectContext: container.newBackgroundContext(),
            sectionNameKeyPath: nil, cacheName: nil)
        super.init()
        results.delegate = self
    }

    @MainActor func begin() {
        try? results.performFetch()
        print(results.sections?.count ?? 0)  // expect: context-outside-perform
    }

    func controllerDidChangeContent(_ controller: NSFetchedResultsController<any NSFetchRequestResult>) {
        let chats = results.fetchedObjects ?? []
        DispatchQueue.main.async { print(chats.map(\.topic)) }  // expect: model-captured-across-queues|model-escapes-perform
    }
}
