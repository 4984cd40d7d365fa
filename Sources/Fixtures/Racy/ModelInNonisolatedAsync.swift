private func summary(of note: Note) async -> String {
    note.title.uppercased()
}

/// An async function with no isolation leaves the main actor, and reads its note.
enum ModelInNonisolatedAsync: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let note: Note = try container.mainContext.fetch(Note.self)[0]
        print(await summary(of: note))
    }
}
