import CoreData
import RealmSwift

final class Wine: Object {
    @Persisted var vintage = 0
}

final class Cheese: NSManagedObject {
    @NSManaged var age: Int
}

actor Sommelier {
    func oldest() async throws -> Wine? { try await Realm.open().objects(Wine.self).first?.freeze() }
    func pair(_ cheese: NSManagedObjectID) -> NSManagedObjectID { cheese }
}
