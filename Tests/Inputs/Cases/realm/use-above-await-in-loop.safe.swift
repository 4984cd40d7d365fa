import RealmSwift

final class Job: Object {
    @Persisted var tries = 0
}

func openRealm() throws -> Realm { try Realm() }

func drain() async throws {
    for _ in 0..<3 {
        let realm = try openRealm()
        print(realm.objects(Job.self).count)
        try await Task.sleep(nanoseconds: 1_000)
    }
}
