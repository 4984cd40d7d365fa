import CloudKit
import CoreData

final class Pager {
    let container = NSPersistentContainer(name: "Pages")

    func load(after cursor: CKQueryOperation.Cursor?) {
        let operation = CKQueryOperation()
        if let cursor {
            operation.cursor = cursor
        } else {
            container.viewContext.reset()
        }
        operation.queryCompletionBlock = { next, _ in
            if let next { self.load(after: next) }
        }
    }
}

@MainActor func start(_ pager: Pager) { pager.load(after: nil) }
