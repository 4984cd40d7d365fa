import SwiftData

@Model final class Author {
    var surname = ""
    init() {}
}

@Model final class Essay {
    var author: Author?
    init() {}
}

extension Essay {
    var byline: String { "by \(author?.surname ?? "nobody")" }
}

actor Typesetter {
    func compose(_ byline: String) { output(byline) }
    private func output(_ line: String) { print(line) }
}

@MainActor func publish(_ container: ModelContainer, with typesetter: Typesetter) async throws {
    for essay in try container.mainContext.fetch(FetchDescriptor<Essay>()) {
        await typesetter.compose(essay.byline)
    }
}
