import SwiftData

enum SchemaTwo {
    @Model final class Habit {
        var streak = 0
        init() {}
    }
}

typealias Routine = SchemaTwo.Habit
typealias Routines = [Routine]

actor Coach {
    func review(_ routines: Routines) { routines.forEach { print($0.streak) } }
}

@MainActor func checkIn(_ container: ModelContainer, with coach: Coach) async throws {
    let routines: Routines = try container.mainContext.fetch(FetchDescriptor<Routine>())
    await coach.review(routines)  // expect: model-passed-to-actor
}
