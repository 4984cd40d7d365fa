import RealmSwift

final class Letter: Object {
    @Persisted var isSent = false
}

actor Postman {
    private func openRealm() async throws -> Realm { try await Realm.open() }

    func deliver() async throws {
        guard let letter = try await openRealm().objects(Letter.self).first else { return }
        await Task.yield()
        print(letter.isSent)
    }
}
