import CoreData

final class Profile: NSManagedObject {
    @NSManaged var handle: String
}

@MainActor func signedIn(_ container: NSPersistentContainer) throws -> Profile? {
    try container.viewContext.fetch(NSFetchRequest<Profile>(entityName: "Profile")).first
}

func ping(_ container: NSPersistentContainer) {
    Task.detached { print(try await signedIn(container)?.handle ?? "") }  // expect: model-returned-from-actor
}
