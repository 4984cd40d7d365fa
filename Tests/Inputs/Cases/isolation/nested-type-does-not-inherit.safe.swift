import SwiftData

@Model final class Slide {
    var notes = ""
    init() {}
}

@MainActor final class Deck {
    @MainActor struct Exporter {
        func export(_ slide: Slide) async { print(slide.notes) }
    }

    func exportAll(_ container: ModelContainer) async throws {
        for slide in try container.mainContext.fetch(FetchDescriptor<Slide>()) {
            await Exporter().export(slide)
        }
    }
}
