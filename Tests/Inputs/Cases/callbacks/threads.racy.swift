import Foundation
import RealmSwift

final class Frame: Object {
    @Persisted var number = 0
}

@MainActor func detach() throws {
    let frame = try Realm().objects(Frame.self)[0]
    Thread.detachNewThread { print(frame.number) }  // expect: model-captured-across-queues
}

@MainActor func spawn() throws {
    let frame = try Realm().objects(Frame.self)[0]
    Thread { print(frame.number) }.start()  // expect: model-captured-across-queues
}
