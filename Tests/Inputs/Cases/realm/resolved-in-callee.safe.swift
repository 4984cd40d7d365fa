import RealmSwift

final class Locker: Object {
    @Persisted var isOpen = false
}

func exists(_ reference: ThreadSafeReference<Locker>, in realm: Realm) -> Bool {
    realm.resolve(reference) != nil
}

@MainActor func unlockFirst() throws {
    let realm = try Realm()
    let locker = realm.objects(Locker.self)[0]
    let reference = ThreadSafeReference(to: locker)
    guard exists(ThreadSafeReference(to: locker), in: realm) else { return }
    print(realm.resolve(reference)?.isOpen ?? false)
}
