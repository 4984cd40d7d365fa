@MainActor
private func headline(of note: Note) async -> String {
    await Task.yield()
    return note.title.uppercased()
}

/// An async function of the main actor reads a note of the main context, also after it suspends.
enum ModelInMainActorAsync: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let note: Note = try container.mainContext.fetch(Note.self)[0]
        print(await headline(of: note))
    }
}
