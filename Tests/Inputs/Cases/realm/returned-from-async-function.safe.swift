import RealmSwift

final class Tag: Object {
    @Persisted var label = ""
}

func openRealm() throws -> Realm { try Realm() }

func newest() async throws -> Tag { try openRealm().objects(Tag.self)[0].freeze() }

func upload(_ tag: Tag) async { print(tag.label) }

@MainActor func share() async throws {
    let tag = try await newest()
    await upload(tag)
}
