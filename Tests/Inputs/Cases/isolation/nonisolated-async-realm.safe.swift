import RealmSwift

final class City: Object {
    @Persisted var zone = ""
}

func forecast(for city: City, isolation: isolated (any Actor)? = #isolation) async -> String {
    city.zone
}

@MainActor func forecastAll() async throws {
    for city in try await Realm().objects(City.self) {
        print(await forecast(for: city))
    }
}
