import SwiftData

@Model final class Puzzle {
    var moves = 0
    init() {}
}

actor Solver {
    func attempt(_ work: @Sendable () -> Int) -> Int { work() }
}

@MainActor func solve(_ container: ModelContainer, with solver: Solver) async throws -> Int {
    let puzzle = try container.mainContext.fetch(FetchDescriptor<Puzzle>())[0]
    return await solver.attempt { [moves = puzzle.moves] in moves }
}
