import Foundation
import RealmSwift

final class Sample: Object {
    @Persisted var level = 0
}

final class Sampler {
    private let worker = DispatchQueue(label: "samples")
    private var realm: Realm?

    func begin() {
        worker.async { self.realm = try? Realm(queue: self.worker) }
    }

    func size() {
        worker.async { print(self.realm?.objects(Sample.self).count ?? 0) }
        worker.sync { print(self.realm?.objects(Sample.self).count ?? 0) }
    }
}
