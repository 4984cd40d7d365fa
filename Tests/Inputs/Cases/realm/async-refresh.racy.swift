import RealmSwift

actor Refresher {
    private func openRealm() throws -> Realm { try Realm() }

    func catchUp() async throws {
        await (try openRealm()).asyncRefresh()  // expect: async-write-without-actor
    }
}
