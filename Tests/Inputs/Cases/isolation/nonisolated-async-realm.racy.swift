import RealmSwift

final class City: Object {
    @Persisted var zone = ""
}

func forecast(for city: City) async -> String {
    city.zone  // race: model-in-nonisolated-async
}

@MainActor func forecastAll() async throws {
    for city in try await Realm().objects(City.self) {
        print(await forecast(for: city))  // race: model-in-nonisolated-async
    }
}
