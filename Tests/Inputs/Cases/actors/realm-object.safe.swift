import RealmSwift

final class Bicycle: Object {
    @Persisted(primaryKey: true) var serial = ""
    @Persisted var gears = 0
}

actor Mechanic {
    func inspect(_ bicycle: Bicycle) { print(bicycle.gears) }

    func tune(_ serial: String) async throws {
        let realm = try await Realm.open()
        try await realm.asyncWrite { realm.object(ofType: Bicycle.self, forPrimaryKey: serial)?.gears = 7 }
    }

    func polish(_ reference: ThreadSafeReference<Bicycle>) async throws {
        print(try await Realm.open().resolve(reference)?.gears ?? 0)
    }
}

@MainActor func service(with mechanic: Mechanic) async throws {
    guard let bicycle = try await Realm().objects(Bicycle.self).first else { return }
    await mechanic.inspect(bicycle.freeze())
    try await mechanic.tune(bicycle.serial)
    try await mechanic.polish(ThreadSafeReference(to: bicycle))
}
