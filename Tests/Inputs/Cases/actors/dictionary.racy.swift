import SwiftData

@Model final class Expense {
    var category = ""
    var cents = 0
    init() {}
}

actor Reporter {
    func summarise(_ groups: [String: [Expense]]) {
        for (heading, expenses) in groups { print(heading, expenses.map { $0.cents }) }
    }
}

@MainActor func report(_ container: ModelContainer, to reporter: Reporter) async throws {
    let groups = Dictionary(grouping: try container.mainContext.fetch(FetchDescriptor<Expense>())) { $0.category }
    await reporter.summarise(groups)  // expect: model-passed-to-actor
}
