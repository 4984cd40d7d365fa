import CoreData

final class Comment: NSManagedObject {
    @NSManaged var text: String
}

func watch(_ container: NSPersistentContainer) -> any NSObjectProtocol {
    let writer = container.newBackgroundContext()
    let center = NotificationCenter.default
    return center.addObserver(forName: .NSManagedObjectContextDidSave, object: writer, queue: nil) { note in
        let inserted = note.userInfo?[NSInsertedObjectsKey] as? Set<NSManagedObject> ?? []
        for case let comment as Comment in inserted { print(comment.text) }
    }
}
