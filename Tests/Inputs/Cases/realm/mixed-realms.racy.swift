import RealmSwift

final class Journal: Object {
    @Persisted var pages = 0
}

@MainActor func backUp(to configuration: Realm.Configuration) throws {
    let source = try Realm()
    let backup = try Realm(configuration: Realm.Configuration(inMemoryIdentifier: "backup"))
    for journal in source.objects(Journal.self) {
        try backup.write { backup.add(journal) }  // known-miss: mixed-contexts
    }
}
