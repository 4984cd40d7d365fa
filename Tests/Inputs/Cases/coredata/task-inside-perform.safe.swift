import CoreData

final class Avatar: NSManagedObject {
    @NSManaged var link: String
}

func refreshAvatars(in container: NSPersistentContainer) {
    container.performBackgroundTask { context in
        for avatar in (try? context.fetch(NSFetchRequest<Avatar>(entityName: "Avatar"))) ?? [] {
            Task { await context.perform { print(avatar.link) } }
        }
    }
}
