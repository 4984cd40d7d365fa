import SwiftData

@Model final class Chapter {
    var words = 0
    init() {}
}

struct Page<Item> {
    let items: [Item]
}

actor Counter {
    func tally(_ page: Page<Chapter>) -> Int { page.items.reduce(0) { $0 + $1.words } }
}

@MainActor func measure(_ container: ModelContainer, with counter: Counter) async throws -> Int {
    let page = Page(items: try container.mainContext.fetch(FetchDescriptor<Chapter>()))
    return await counter.tally(page)  // expect: model-passed-to-actor
}
