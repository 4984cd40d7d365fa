import RealmSwift
import RxCocoa
import RxSwift

final class Wallet: Object {
    @Persisted var coins = 0
}

@MainActor func observeBalance() throws -> any Disposable {
    let wallet = try Realm().objects(Wallet.self)[0]
    return Observable.just(wallet)
        .observe(on: MainScheduler.instance)
        .subscribe(onNext: { print($0.coins) })
}

@MainActor func credit(_ amounts: Observable<Int>) throws -> any Disposable {
    let wallet = try Realm().objects(Wallet.self)[0]
    let slow = amounts.observeOn(SerialDispatchQueueScheduler(qos: .utility))
    return slow.asDriver(onErrorJustReturn: 0).drive(onNext: { print(wallet.coins + $0) })
}
