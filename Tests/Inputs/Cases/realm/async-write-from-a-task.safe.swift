import RealmSwift

final class Kite: Object {
    @Persisted var height = 0
}

actor Winch {}

func reel(on winch: Winch) async throws {
    let realm = try await Realm(actor: winch)
    try await realm.asyncWrite { realm.objects(Kite.self).first?.height = 0 }
}
