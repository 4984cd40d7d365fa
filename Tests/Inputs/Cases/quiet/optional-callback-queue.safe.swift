import Foundation
import PromiseKit
import RealmSwift

final class Coin: Object {
    @Persisted var balance = 0
}

final class Balances {
    private let queue: DispatchQueue?

    init(queue: DispatchQueue? = nil) { self.queue = queue }

    func load(_ promise: Promise<Int>, finish: @escaping (Int) -> Void) {
        promise.done(on: queue) { finish($0) }
    }
}

let polling = Balances(queue: DispatchQueue(label: "polling"))

@MainActor func show(_ promise: Promise<Int>) throws {
    let coin = try Realm().objects(Coin.self)[0]
    Balances().load(promise) { print(coin.balance, $0) }
}
