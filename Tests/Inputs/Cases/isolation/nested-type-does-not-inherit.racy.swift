import SwiftData

@Model final class Slide {
    var notes = ""
    init() {}
}

@MainActor final class Deck {
    struct Exporter {
        func export(_ slide: Slide) async { print(slide.notes) }  // race: model-in-nonisolated-async
    }

    func exportAll(_ container: ModelContainer) async throws {
        for slide in try container.mainContext.fetch(FetchDescriptor<Slide>()) {
            await Exporter().export(slide)  // race: model-in-nonisolated-async
        }
    }
}
