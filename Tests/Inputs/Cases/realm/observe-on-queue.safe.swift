import Foundation
import RealmSwift

final class Share: Object {
    @Persisted var price = 0
}

@MainActor func watchShares() throws -> NotificationToken {
    let shares = try Realm().objects(Share.self)
    return shares.observe(on: DispatchQueue(label: "prices")) { change in
        if case .initial(let local) = change { print(local.count) }
    }
}
