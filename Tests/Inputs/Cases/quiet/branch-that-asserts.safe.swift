import CoreData

final class Site: NSManagedObject {
    @NSManaged var host: String
}

func site(in context: NSManagedObjectContext, _ container: NSPersistentContainer) -> Site {
    let writer = container.newBackgroundContext()
    let made = writer.performAndWait {
        let site = Site(context: writer)
        try? writer.save()
        return site
    }
    guard let own = context.object(with: made.objectID) as? Site else {
        assertionFailure("it was just saved")
        return made
    }
    return own
}

func rename(in context: NSManagedObjectContext, _ container: NSPersistentContainer) {
    site(in: context, container).host = "example.org"
}
