/// A background context fetches a note again by its identifier, and saves a change.
enum RefetchedInOtherContext: Scenario {
    static let file: String = #filePath

    @MainActor static func run() async throws {
        let container: StoreContainer = try StoreContainer.sample()
        let note: Note = try container.mainContext.fetch(Note.self)[0]
        let id: RecordID = note.id
        let context: StoreContext = container.newBackgroundContext()
        try context.performAndWait {
            let copy: Note = try context.record(Note.self, with: id)
            copy.title = "Shopping"
            try context.save()
        }
        let reader: StoreContext = container.newBackgroundContext()
        try reader.performAndWait {
            print(try reader.record(Note.self, with: id).title)
        }
    }
}
