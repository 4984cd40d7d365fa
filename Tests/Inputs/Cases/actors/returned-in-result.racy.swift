import RealmSwift

final class Hotel: Object {
    @Persisted var stars = 0
}

actor Agency {
    func best() async -> Result<Hotel, any Error> {
        do {
            return .success(try await Realm.open().objects(Hotel.self)[0])
        } catch {
            return .failure(error)
        }
    }
}

@MainActor func recommend(_ agency: Agency) async {
    if case .success(let hotel) = await agency.best() { print(hotel.stars) }  // expect: model-returned-from-actor
}
