import Foundation
import RealmSwift

final class Fare: Object {
    @Persisted var cents = 0
}

func fares(frozen: Bool = false) throws -> Results<Fare> {
    let live = try Realm().objects(Fare.self)
    return frozen ? live.freeze() : live
}

@MainActor func compare() throws {
    let all = try fares(frozen: true)
    DispatchQueue.global().async { print(all.first?.cents ?? 0) }
}
