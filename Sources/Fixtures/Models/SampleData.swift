extension StoreContainer {
    /// A store in memory with two saved notes.
    static func sample() throws -> StoreContainer {
        let container: StoreContainer = try StoreContainer()
        let context: StoreContext = container.newBackgroundContext()
        try context.performAndWait {
            context.insert(Note(title: "Groceries"))
            context.insert(Note(title: "Reading list"))
            try context.save()
        }
        return container
    }
}
