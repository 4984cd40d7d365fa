import Foundation
import RealmSwift

final class Metric: Object {
    @Persisted var total = 0
}

enum Database {
    static var realm: Realm { try! Realm() }
}

@MainActor func showMetrics() {
    print(Database.realm.objects(Metric.self).count)
}

func uploadMetrics() {
    DispatchQueue.global().async { print(Database.realm.objects(Metric.self).count) }
}
