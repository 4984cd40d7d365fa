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
        DispatchQueue.global().async { print(self.realm?.objects(Sample.self).count ?? 0) }  // expect: model-captured-across-queues|context-outside-perform
    }
}
