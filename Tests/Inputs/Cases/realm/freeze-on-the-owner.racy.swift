import Foundation
import RealmSwift

final class Chart: Object {
    @Persisted var peak = 0
}

extension Chart {
    func freezeIfNeeded() -> Chart { isFrozen ? self : freeze() }
}

@MainActor func plot() throws {
    let chart = try Realm().objects(Chart.self)[0]
    DispatchQueue.global().async { print(chart.freeze().peak) }  // expect: model-captured-across-queues
}
