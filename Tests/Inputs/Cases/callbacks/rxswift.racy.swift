import RealmSwift
import RxCocoa
import RxSwift

final class Wallet: Object {
    @Persisted var coins = 0
}

@MainActor func observeBalance() throws -> any Disposable {
    let wallet = try Realm().objects(Wallet.self)[0]
    return Observable.just(wallet)
        .observe(on: ConcurrentDispatchQueueScheduler(qos: .utility))  // race: model-captured-across-queues
        .subscribe(onNext: { print($0.coins) })  // race: model-captured-across-queues
}

@MainActor func credit(_ amounts: Observable<Int>) throws -> any Disposable {
    let wallet = try Realm().objects(Wallet.self)[0]
    let slow = amounts.observeOn(SerialDispatchQueueScheduler(qos: .utility))
    return slow.subscribe(onNext: { print(wallet.coins + $0) })  // expect: model-captured-across-queues
}
