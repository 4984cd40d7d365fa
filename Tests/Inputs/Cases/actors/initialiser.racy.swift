import SwiftData

@Model final class Workout {
    var laps = 0
    init() {}
}

actor Tracker {
    private let workout: Workout
    init(workout: Workout) { self.workout = workout }
    func lap() { workout.laps += 1 }
}

@MainActor func track(_ container: ModelContainer) async throws {
    guard let workout = try container.mainContext.fetch(FetchDescriptor<Workout>()).first else { return }
    let tracker = Tracker(workout: workout)  // expect: model-passed-to-actor
    await tracker.lap()
}
