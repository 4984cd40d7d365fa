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
    func all<T: PersistentModel>(_ type: T.Type) throws -> [T] { // race
        try modelContext.fetch(FetchDescriptor<T>()) // race
    }

    func commit() throws { try modelContext.save() }
}

// file: App/ScoreRepository.swift
import SwiftData

struct ScoreRepository {
    let archive: Archive

    func titles() async throws -> [String] {
        try await archive.all(Score.self).map { $0.title } // race
    }

    func markPlayed(_ title: String) async throws {
        for score in try await archive.all(Score.self) { // race
            if score.title == title { score.timesPlayed += 1 } // race
        }
        try await archive.commit()
    }
}
