// severity: warning
import RealmSwift

final class Basket: Object {
    @Persisted var items = 0
}

@MainActor final class Till {
    private var token: NotificationToken?

    private func watch(_ basket: Basket) {
        token = basket.observe { _ in print("changed") }  // race: observe-in-write
    }

    func openBasket() throws {
        let realm = try Realm()
        let basket = Basket()
        realm.beginWrite()
        realm.add(basket)
        watch(basket)  // race: observe-in-write
        try realm.commitWrite()
    }
}
