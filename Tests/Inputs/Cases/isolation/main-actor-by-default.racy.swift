// setting: main-actor-by-default
import SwiftData

@Model final class Goal {
    var steps = 0
    init() {}
}

final class Pedometer {
    nonisolated func announce(_ goal: Goal) async { print(goal.steps) }  // race: model-in-nonisolated-async

    func announceAll(_ container: ModelContainer) throws {
        let goals = try container.mainContext.fetch(FetchDescriptor<Goal>())
        Task {
            for goal in goals where goal.steps > 0 {
                await announce(goal)  // race: model-in-nonisolated-async
            }
        }
    }
}
