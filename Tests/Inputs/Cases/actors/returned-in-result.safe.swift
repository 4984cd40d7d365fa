import RealmSwift

final class Hotel: Object {
    @Persisted var stars = 0
}

actor Agency {
    func best() async -> Result<Int, any Error> {
        do {
            return .success(try await Realm.open().objects(Hotel.self)[0].stars)
        } catch {
            return .failure(error)
        }
    }
}

@MainActor func recommend(_ agency: Agency) async {
    if case .success(let stars) = await agency.best() { print(stars) }
}
