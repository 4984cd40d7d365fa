import CoreData

final class Comment: NSManagedObject {
    @NSManaged var text: String
}

func watch(_ container: NSPersistentContainer) -> any NSObjectProtocol {
    let writer = container.newBackgroundContext()
    let center = NotificationCenter.default
    return center.addObserver(forName: .NSManagedObjectContextDidSave, object: writer, queue: .main) { note in  // race: model-captured-across-queues|model-escapes-perform
        let inserted = note.userInfo?[NSInsertedObjectsKey] as? Set<NSManagedObject> ?? []  // race: model-captured-across-queues|model-escapes-perform
        for case let comment as Comment in inserted { print(comment.text) }  // race: model-captured-across-queues|model-escapes-perform
    }
}
