/// The main context is used in a detached task.
enum MainContextOffMain: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let count: Int = try await Task.detached {
            try container.mainContext.fetch(Note.self).count
        }.value
        print(count)
    }
}
