import RealmSwift

final class Beacon: Object, @unchecked Sendable {  // known-miss: unchecked-sendable-model
    @Persisted var metres = 0
}

final class Beacons: @unchecked Sendable {
    let configuration = Realm.Configuration()
    var token: NotificationToken?
}
