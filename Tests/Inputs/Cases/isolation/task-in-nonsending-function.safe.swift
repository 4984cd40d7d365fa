// setting: nonsending-by-default
import SwiftData

@Model final class Reminder {
    var text = ""
    init() {}
}

func postpone(_ reminder: Reminder) async {
    Task { [text = reminder.text] in print(text) }
}

@MainActor func postponeAll(_ container: ModelContainer) async throws {
    for reminder in try container.mainContext.fetch(FetchDescriptor<Reminder>()) {
        await postpone(reminder)
    }
}
