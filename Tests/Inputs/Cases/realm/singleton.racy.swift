import Foundation
import RealmSwift

final class Metric: Object {
    @Persisted var total = 0
}

enum Database {
    static let realm = try! Realm()  // race: model-captured-across-queues|realm-changes-thread|main-context-off-main
}

@MainActor func showMetrics() {
    print(Database.realm.objects(Metric.self).count)  // race: model-captured-across-queues|realm-changes-thread|main-context-off-main
}

func uploadMetrics() {
    DispatchQueue.global().async { print(Database.realm.objects(Metric.self).count) }  // race: model-captured-across-queues|realm-changes-thread|main-context-off-main
}
