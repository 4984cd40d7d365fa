import CloudKit
import CoreData

final class Pager {
    let container = NSPersistentContainer(name: "Pages")

    func load(after cursor: CKQueryOperation.Cursor?) {
        let operation = CKQueryOperation()
        if let cursor {
            operation.cursor = cursor
        } else {
            container.viewContext.reset()  // race
        }
        operation.queryCompletionBlock = { next, _ in
            self.load(after: next)  // race
        }
    }
}

@MainActor func start(_ pager: Pager) { pager.load(after: nil) }
