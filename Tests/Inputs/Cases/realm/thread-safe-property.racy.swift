import Foundation
import RealmSwift

final class Parcel: Object {
    @Persisted var grams = 0
}

final class Weighing {
    var parcel: Parcel?

    @MainActor func begin() throws {
        parcel = try Realm().objects(Parcel.self).first
        DispatchQueue.global().async { print(self.parcel?.grams ?? 0) }  // expect: model-captured-across-queues
    }
}
