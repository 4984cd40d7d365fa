import RealmSwift

final class Gauge: Object {
    @Persisted var level = 0
}

@MainActor func watchNew() throws -> NotificationToken {
    let gauge = Gauge()
    let realm = try Realm()
    try realm.write { realm.add(gauge) }
    return gauge.observe { _ in }
}

@MainActor func watchSnapshot() throws -> NotificationToken? {
    let snapshot = try Realm().objects(Gauge.self).freeze()
    return snapshot.thaw()?.observe { _ in }
}

@MainActor func watchBundled() throws -> NotificationToken {
    let realm = try Realm(configuration: Realm.Configuration(readOnly: false))
    return realm.objects(Gauge.self).observe { _ in }
}
