import RealmSwift

final class Sensor: Object {
    @Persisted var volts = 0
}

actor Logger {}

@MainActor func watchSensors(on logger: Logger) async throws -> NotificationToken {
    let sensors = try await Realm().objects(Sensor.self)
    return await sensors.observe(on: logger) { _, change in  // race: model-captured-across-queues
        print(sensors.count)  // race: model-captured-across-queues
    }
}
