import RealmSwift

final class Sensor: Object {
    @Persisted var volts = 0
}

actor Logger {}

@MainActor func watchSensors(on logger: Logger) async throws -> NotificationToken {
    let sensors = try await Realm().objects(Sensor.self)
    return await sensors.observe(on: logger) { _, change in
        if case .initial(let local) = change { print(local.count) }
    }
}
