import SwiftData

@Model final class Runner {
    var bib = 0
    init() {}
}

actor Scoreboard {
    func show(_ entry: (runner: Runner, place: Int)) { print(entry.place, entry.runner.bib) }
}

@MainActor func publish(_ container: ModelContainer, on board: Scoreboard) async throws {
    for (place, runner) in try container.mainContext.fetch(FetchDescriptor<Runner>()).enumerated() {
        let entry = (runner: runner, place: place)
        await board.show(entry)  // expect: model-passed-to-actor
    }
}
