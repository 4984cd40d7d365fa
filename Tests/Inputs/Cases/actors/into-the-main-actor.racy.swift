import SwiftData

@Model final class Alarm {
    var hour = 0
    init() {}
}

@MainActor final class Banner {
    func show(_ alarm: Alarm) { print(alarm.hour) }
}

@ModelActor actor Scheduler {
    func ring(on banner: Banner) async throws {
        for alarm in try modelContext.fetch(FetchDescriptor<Alarm>()) {
            await banner.show(alarm)  // expect: model-passed-to-actor
            alarm.hour += 1
        }
    }
}
