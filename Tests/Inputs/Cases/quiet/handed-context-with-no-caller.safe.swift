import CoreData
import RealmSwift

final class Region: NSManagedObject {
    @NSManaged var code: String
}

final class Country: Object {
    @Persisted var code = ""
}

func seed(_ context: NSManagedObjectContext) throws {
    Region(context: context).code = "EU"
    try context.save()
}

func seed(realm: Realm) throws {
    try realm.write { realm.add(Country()) }
}
