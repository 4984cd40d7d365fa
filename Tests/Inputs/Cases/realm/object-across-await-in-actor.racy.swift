import RealmSwift

final class Letter: Object {
    @Persisted var isSent = false
}

actor Postman {
    private func openRealm() throws -> Realm { try Realm() }

    func deliver() async throws {
        guard let letter = try openRealm().objects(Letter.self).first else { return }  // race: realm-changes-thread
        await Task.yield()  // race: realm-changes-thread
        print(letter.isSent)  // race: realm-changes-thread
    }
}
