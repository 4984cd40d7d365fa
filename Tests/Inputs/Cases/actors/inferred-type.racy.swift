import SwiftData

@Model final class Recipe {
    var title = ""
    init() {}
}

@ModelActor actor Indexer {
    func index(_ recipe: Recipe) { print(recipe.title) }
}

@MainActor struct Cookbook {
    let container: ModelContainer

    func everything() throws -> [Recipe] { try container.mainContext.fetch(FetchDescriptor<Recipe>()) }
}

@MainActor func reindex(_ book: Cookbook) async throws {
    let indexer = Indexer(modelContainer: book.container)
    let newest = try book.everything().reversed().filter { !$0.title.isEmpty }[0]
    await indexer.index(newest)  // expect: model-passed-to-actor
}
