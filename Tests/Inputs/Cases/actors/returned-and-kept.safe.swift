import SwiftData

@Model final class Article {
    var headline = ""
    init() {}
}

@ModelActor actor Newsroom {
    func latest() throws -> [PersistentIdentifier] { try modelContext.fetchIdentifiers(FetchDescriptor<Article>()) }
}

@MainActor final class FrontPage {
    private(set) var articles: [Article] = []

    func reload(from newsroom: Newsroom, container: ModelContainer) async throws {
        articles = try await newsroom.latest().compactMap { container.mainContext.model(for: $0) as? Article }
    }
}
