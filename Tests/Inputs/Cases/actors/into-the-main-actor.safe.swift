import SwiftData

@Model final class Alarm {
    var hour = 0
    init() {}
}

@MainActor final class Banner {
    func show(_ hour: Int) { print(hour) }
}

@ModelActor actor Scheduler {
    func ring(on banner: Banner) async throws {
        for alarm in try modelContext.fetch(FetchDescriptor<Alarm>()) {
            await banner.show(alarm.hour)
            alarm.hour += 1
        }
    }
}
