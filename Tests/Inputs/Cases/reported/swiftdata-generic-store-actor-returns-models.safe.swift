// file: App/Archive.swift
import SwiftData

@Model
final class Score {
    var title: String
    var timesPlayed = 0
    init(title: String) { self.title = title }
}

@ModelActor
actor Archive {
    func all<T: PersistentModel, R: Sendable>(_ type: T.Type, _ body: @Sendable (T) -> R) throws -> [R] {
        try modelContext.fetch(FetchDescriptor<T>()).map(body)
    }

    func commit() throws { try modelContext.save() }
}

// file: App/ScoreRepository.swift
import SwiftData

struct ScoreRepository {
    let archive: Archive

    func titles() async throws -> [String] {
        try await archive.all(Score.self) { $0.title }
    }

    func markPlayed(_ title: String) async throws {
        _ = try await archive.all(Score.self) { score in
            if score.title == title { score.timesPlayed += 1 }
        }
        try await archive.commit()
    }
}
