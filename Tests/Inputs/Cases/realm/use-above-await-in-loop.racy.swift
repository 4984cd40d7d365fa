import RealmSwift

final class Job: Object {
    @Persisted var tries = 0
}

func openRealm() throws -> Realm { try Realm() }

func drain() async throws {
    let realm = try openRealm()  // race: realm-changes-thread
    for _ in 0..<3 {
        print(realm.objects(Job.self).count)  // race: realm-changes-thread
        try await Task.sleep(nanoseconds: 1_000)  // race: realm-changes-thread
    }
}
