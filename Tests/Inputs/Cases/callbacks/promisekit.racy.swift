import Foundation
import PromiseKit
import RealmSwift

final class Avatar: Object {
    @Persisted var bytes = 0
}

@MainActor func resize(after download: Promise<Int>) throws {
    let avatar = try Realm().objects(Avatar.self)[0]
    _ = download.map(on: DispatchQueue.global()) { $0 + avatar.bytes }.done { print($0) }  // expect: model-captured-across-queues
}

func measure(after download: Promise<Int>) {
    DispatchQueue.global().async {
        guard let avatar = try? Realm().objects(Avatar.self).first else { return }
        _ = download.done { print($0 + avatar.bytes) }  // expect: model-captured-across-queues
    }
}
