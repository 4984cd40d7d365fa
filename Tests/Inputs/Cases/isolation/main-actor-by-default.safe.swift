// setting: main-actor-by-default
import SwiftData

@Model final class Goal {
    var steps = 0
    init() {}
}

final class Pedometer {
    func announce(_ goal: Goal) async { print(goal.steps) }

    func announceAll(_ container: ModelContainer) throws {
        let goals = try container.mainContext.fetch(FetchDescriptor<Goal>())
        Task {
            for goal in goals where goal.steps > 0 {
                await announce(goal)
            }
        }
    }
}
