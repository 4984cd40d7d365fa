import RealmSwift

final class Lamp: Object {
    @Persisted var watts = 0
}

func openRealm() throws -> Realm { try Realm() }

func dim() async throws {
    let lamps = try openRealm().objects(Lamp.self)  // race: realm-changes-thread
    await Task.yield()  // race: realm-changes-thread
    print(lamps.count)  // race: realm-changes-thread
}
