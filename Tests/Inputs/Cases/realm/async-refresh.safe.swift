import RealmSwift

actor Refresher {
    func catchUp() async throws {
        await (try Realm.open()).asyncRefresh()
    }
}
