/// A detached task returns to the main actor to use the main context.
enum MainContextBackOnMain: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let count: Int = try await Task.detached {
            try await MainActor.run {
                try container.mainContext.fetch(Note.self).count
            }
        }.value
        print(count)
    }
}
