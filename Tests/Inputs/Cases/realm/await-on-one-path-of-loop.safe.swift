import RealmSwift

final class Folder: Object {
    @Persisted var unread = 0
}

func openRealm() throws -> Realm { try Realm() }

func refresh(_ keys: [String]) async throws {
    for key in keys {
        let realm = try openRealm()
        if realm.object(ofType: Folder.self, forPrimaryKey: key) != nil {
            try await Task.sleep(nanoseconds: 1)
        }
    }
}
