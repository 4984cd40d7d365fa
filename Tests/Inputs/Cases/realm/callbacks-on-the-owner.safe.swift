import RealmSwift

final class Door: Object {
    @Persisted var isLocked = false
}

@MainActor func lockUp() throws -> NotificationToken {
    let realm = try Realm()
    let door = realm.objects(Door.self)[0]
    realm.writeAsync({ door.isLocked = true }, onComplete: { _ in print(door.isLocked) })
    return door.observe { _ in print(door.isLocked) }
}
