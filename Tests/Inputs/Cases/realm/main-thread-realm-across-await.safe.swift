import RealmSwift

final class Lamp: Object {
    @Persisted var watts = 0
}

func openRealm() throws -> Realm { try Realm() }

@MainActor func dim() async throws {
    let lamps = try openRealm().objects(Lamp.self)
    await Task.yield()
    print(lamps.count)
}
