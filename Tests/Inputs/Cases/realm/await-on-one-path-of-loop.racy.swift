import RealmSwift

final class Folder: Object {
    @Persisted var unread = 0
}

func openRealm() throws -> Realm { try Realm() }

func refresh(_ keys: [String]) async throws {
    let realm = try openRealm()
    for key in keys {
        if realm.object(ofType: Folder.self, forPrimaryKey: key) != nil {  // expect: realm-changes-thread
            try await Task.sleep(nanoseconds: 1)
        }
    }
}
