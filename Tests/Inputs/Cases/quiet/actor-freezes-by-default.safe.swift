import RealmSwift

final class Scroll: Object {
    @Persisted var title = ""
}

actor Archive {
    func newest(frozen: Bool = true) async throws -> Scroll? {
        let scroll = try await Realm(actor: self).objects(Scroll.self).last
        return frozen ? scroll?.freeze() : scroll
    }
}

@MainActor func browse(_ archive: Archive) async throws {
    print(try await archive.newest()?.title ?? "")
}
