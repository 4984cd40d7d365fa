import Foundation
import RealmSwift

final class Topping: Object {
    @Persisted var grams = 0
}

final class Pizza: Object {
    @Persisted var toppings: List<Topping>
}

@MainActor func garnish() throws {
    let realm = try Realm()
    let topping = Topping()
    let pizza = Pizza()
    try realm.write { pizza.toppings.append(topping) }
    DispatchQueue.global().async { print(topping.grams) }
}
