import Foundation
import RealmSwift

final class Badge: Object {
    @Persisted var level = 0
}

extension Realm {
    #if TESTING
        func change(_ work: @escaping (Realm) -> Void) { try? write { work(self) } }
    #else
        func change(_ work: @escaping (Realm) -> Void) {
            let settings = configuration
            DispatchQueue.global().async {
                guard let own = try? Realm(configuration: settings) else { return }
                try? own.write { work(own) }
            }
        }
    #endif
}

@MainActor func award() throws {
    let realm = try Realm()
    DispatchQueue.global().async { realm.change { $0.add(Badge()) } }
}
