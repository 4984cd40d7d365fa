/// A background context deletes a note inside its block, and the main context sees the result.
enum DeletedInsidePerform: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let context: StoreContext = container.newBackgroundContext()
        try context.performAndWait {
            context.delete(try context.fetch(Note.self)[0])
            try context.save()
        }
        print(try container.mainContext.fetch(Note.self).map { $0.title })
    }
}
