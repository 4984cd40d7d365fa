/// A background context is used without `perform`.
enum ContextOutsidePerform: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let context: StoreContext = container.newBackgroundContext()
        print(try context.fetch(Note.self).count)
    }
}
