// setting: nonsending-by-default
import SwiftData

@Model final class Poem {
    var verse = ""
    init() {}
}

@concurrent func recite(_ poem: Poem) async { print(poem.verse) }  // race: model-in-nonisolated-async

@MainActor func reciteAll(_ container: ModelContainer) async throws {
    for poem in try container.mainContext.fetch(FetchDescriptor<Poem>()) {
        await recite(poem)  // race: model-in-nonisolated-async
    }
}
