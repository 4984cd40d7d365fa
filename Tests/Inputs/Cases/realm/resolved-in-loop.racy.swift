import RealmSwift

final class Counter: Object {
    @Persisted var ticks = 0
}

func tick(_ reference: ThreadSafeReference<Counter>) throws {
    let realm = try Realm()
    for _ in 0..<3 {
        let counter = realm.resolve(reference)  // expect: reference-resolved-twice
        try realm.write { counter?.ticks += 1 }
    }
}
