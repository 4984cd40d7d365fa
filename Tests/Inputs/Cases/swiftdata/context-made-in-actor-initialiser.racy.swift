// severity: note
import SwiftData

@Model final class Word {
    var spelling = ""
    init() {}
}

actor Speller {
    private let context: ModelContext

    init(container: ModelContainer) {
        context = ModelContext(container)  // race: model-actor-on-main
    }

    func size() throws -> Int { try context.fetchCount(FetchDescriptor<Word>()) }
}

@MainActor func warmUp(_ container: ModelContainer) {
    Task { print(try await Speller(container: container).size()) }  // race: model-actor-on-main
}
