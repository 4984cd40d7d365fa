import RealmSwift

final class Counter: Object {
    @Persisted var ticks = 0
}

func tick(_ reference: ThreadSafeReference<Counter>) throws {
    let realm = try Realm()
    let counter = realm.resolve(reference)
    for _ in 0..<3 {
        try realm.write { counter?.ticks += 1 }
    }
}
