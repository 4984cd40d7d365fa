import RealmSwift

final class Bicycle: Object {
    @Persisted(primaryKey: true) var serial = ""
    @Persisted var gears = 0
}

actor Mechanic {
    func inspect(_ bicycle: Bicycle) { print(bicycle.gears) }
}

@MainActor func service(with mechanic: Mechanic) async throws {
    guard let bicycle = try await Realm().objects(Bicycle.self).first else { return }
    await mechanic.inspect(bicycle)  // expect: model-passed-to-actor
}
