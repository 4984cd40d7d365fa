import SwiftData

@Model final class Expense {
    var category = ""
    var cents = 0
    init() {}
}

actor Reporter {
    func summarise(_ groups: [String: [Int]]) {
        for (heading, amounts) in groups { print(heading, amounts) }
    }
}

@MainActor func report(_ container: ModelContainer, to reporter: Reporter) async throws {
    let groups = Dictionary(grouping: try container.mainContext.fetch(FetchDescriptor<Expense>())) { $0.category }
    await reporter.summarise(groups.mapValues { $0.map(\.cents) })
}
