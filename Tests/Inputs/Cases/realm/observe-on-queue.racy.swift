import Foundation
import RealmSwift

final class Share: Object {
    @Persisted var price = 0
}

@MainActor func watchShares() throws -> NotificationToken {
    let shares = try Realm().objects(Share.self)
    return shares.observe(on: DispatchQueue(label: "prices")) { change in  // race: model-captured-across-queues
        print(shares.count)  // race: model-captured-across-queues
    }
}
