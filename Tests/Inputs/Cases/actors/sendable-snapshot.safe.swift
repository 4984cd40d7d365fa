import SwiftData

@Model final class Movie {
    var title = ""
    var year = 0
    init() {}
}

struct MovieSummary: Sendable {
    let id: PersistentIdentifier
    let title: String

    init(_ movie: Movie) {
        id = movie.persistentModelID
        title = movie.title
    }
}

@ModelActor actor Critic {
    func summaries() throws -> [MovieSummary] { try modelContext.fetch(FetchDescriptor<Movie>()).map(MovieSummary.init) }

    func retitle(_ summary: MovieSummary) { self[summary.id, as: Movie.self]?.title = summary.title }
}

@MainActor func curate(_ container: ModelContainer, critic: Critic) async throws {
    for movie in try container.mainContext.fetch(FetchDescriptor<Movie>()) { await critic.retitle(MovieSummary(movie)) }
    print(try await critic.summaries().map(\.title))
}
