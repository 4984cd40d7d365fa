import RealmSwift

final class Basket: Object {
    @Persisted var items = 0
}

@MainActor final class Till {
    private var token: NotificationToken?

    private func watch(_ basket: Basket) {
        token = basket.observe { _ in print("changed") }
    }

    func openBasket() throws {
        let realm = try Realm()
        let basket = Basket()
        realm.beginWrite()
        realm.add(basket)
        try realm.commitWrite()
        watch(basket)
    }
}
