/// A small app with one finding, which needs every file to be as it is.
enum RacyApp {
    static let finding = "Sources/App/Screen.swift:4:"
    static let files = [
        "Package.swift": """
        // swift-tools-version: 5.9
        let package = Package(name: "App", targets: [.target(name: "App")])
        """,
        "Sources/App/Store.swift": """
        import CoreData
        final class Store {
            let container = NSPersistentContainer(name: "Model")
            func context() -> NSManagedObjectContext { container.newBackgroundContext() }
        }
        """,
        "Sources/App/Screen.swift": """
        import CoreData
        func refresh(store: Store) throws {
            let context = store.context()
        \t/* 🎸 */ try context.save()
        }
        """,
        "Model.xcdatamodel/contents": #"<model><entity name="Song" representedClassName="Song"/></model>"#,
        "rules.yml": "version: 1\n",
    ]
}
