import RealmSwift

final class Gauge: Object {
    @Persisted var level = 0
}

@MainActor func watchNew() throws -> NotificationToken {
    let gauge = Gauge()
    return gauge.observe { _ in }  // expect: observe-immutable
}

@MainActor func watchSnapshot() throws -> NotificationToken? {
    let snapshot = try Realm().objects(Gauge.self).freeze()
    return snapshot.observe { _ in }  // expect: observe-immutable
}

@MainActor func watchBundled() throws -> NotificationToken {
    let realm = try Realm(configuration: Realm.Configuration(readOnly: true))
    return realm.objects(Gauge.self).observe { _ in }  // expect: observe-immutable
}
