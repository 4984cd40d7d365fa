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
    func compose(_ essay: Essay) { output(footer(essay)) }
    private func footer(_ essay: Essay) -> String { essay.byline }
    private func output(_ line: String) { print(line) }
}

@MainActor func publish(_ container: ModelContainer, with typesetter: Typesetter) async throws {
    for essay in try container.mainContext.fetch(FetchDescriptor<Essay>()) {
        await typesetter.compose(essay)  // expect: model-passed-to-actor
    }
}
