import Foundation
import RealmSwift

final class Token: Object {
    @Persisted var secret = ""
}

func revoke(in realm: Realm) throws {
    try realm.write { realm.delete(realm.objects(Token.self)) }
}

@MainActor func signOut() throws {
    let realm = try Realm()
    DispatchQueue.global().async { try? revoke(in: realm) }  // expect: model-captured-across-queues|main-context-off-main
}
