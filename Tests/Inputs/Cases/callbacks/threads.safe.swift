import Foundation
import RealmSwift

final class Frame: Object {
    @Persisted var number = 0
}

@MainActor func detach() throws {
    let frame = try Realm().objects(Frame.self)[0]
    let reference = ThreadSafeReference(to: frame)
    Thread.detachNewThread { print((try? Realm().resolve(reference))?.number ?? 0) }
}

@MainActor func spawn() throws {
    let frame = try Realm().objects(Frame.self)[0]
    Thread { print((try? Realm().objects(Frame.self).count) ?? 0) }.start()
    print(frame.number)
}
