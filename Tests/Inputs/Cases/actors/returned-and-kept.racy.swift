import SwiftData

@Model final class Article {
    var headline = ""
    init() {}
}

@ModelActor actor Newsroom {
    func latest() throws -> [Article] { try modelContext.fetch(FetchDescriptor<Article>()) }
}

@MainActor final class FrontPage {
    private(set) var articles: [Article] = []

    func reload(from newsroom: Newsroom, container: ModelContainer) async throws {
        articles = try await newsroom.latest()  // expect: model-returned-from-actor
    }
}
