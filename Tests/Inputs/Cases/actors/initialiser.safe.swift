import SwiftData

@Model final class Workout {
    var laps = 0
    init() {}
}

actor Tracker {
    private var laps: Int
    init(laps: Int) { self.laps = laps }
    func lap() { laps += 1 }
}

@MainActor func track(_ container: ModelContainer) async throws {
    guard let workout = try container.mainContext.fetch(FetchDescriptor<Workout>()).first else { return }
    let tracker = Tracker(laps: workout.laps)
    await tracker.lap()
}
