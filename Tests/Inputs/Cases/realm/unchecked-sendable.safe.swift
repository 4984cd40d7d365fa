import RealmSwift

final class Beacon: Object {
    @Persisted var metres = 0
}

final class Beacons: @unchecked Sendable {
    let configuration = Realm.Configuration()
    var token: NotificationToken?
}
