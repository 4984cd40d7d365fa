import RaceLintAnalysis

extension Rule {
    package static let modelActorOnMain: Rule = Rule(
        id: "model-actor-on-main", defaultSeverity: .note,
        summary: "A model actor, or a context meant for an actor, is made on the main actor.",
        explanation: """
            A model actor promises serial access, not a background thread. By users' measurements, on iOS 17 it runs \
            on the main thread if it was made there, and on later systems it usually runs there if it is awaited \
            from there. Nothing races, but long work blocks the interface. Make the actor and call it in a detached \
            task.

            Several articles make the actor in `App`, or in a view's `Task { }`, and say that it then works in the \
            background. Both places are on the main actor. Others use a plain actor that makes a `ModelContext` in \
            its initialiser. A synchronous initialiser runs on its caller, so that context is tied to the main queue \
            and then used off it.
            """,
        wrongExample: """
            import SwiftData

            @Model final class Trip {
                var name = ""
                init() {}
            }

            @ModelActor actor TripImporter {
                func run() throws {
                    modelContext.insert(Trip())
                    try modelContext.save()
                }
            }

            @MainActor func startImport(into container: ModelContainer) {
                Task {
                    let importer = TripImporter(modelContainer: container)
                    try await importer.run()
                }
            }
            """,
        rightExample: """
            import SwiftData

            @Model final class Trip {
                var name = ""
                init() {}
            }

            @ModelActor actor TripImporter {
                func run() throws {
                    modelContext.insert(Trip())
                    try modelContext.save()
                }
            }

            @MainActor func startImport(into container: ModelContainer) {
                Task.detached {
                    let importer = TripImporter(modelContainer: container)
                    try await importer.run()
                }
            }
            """,
        reporter: FactReporter(
            kinds: [.modelActorOnMain],
            fix: Fix(
                other: "make the actor and call it inside 'Task.detached { }'"),
            message: { words in
                let actor: String = words.fact.subject.typeName.map { "'\($0)'" } ?? "this actor"
                return "\(actor) gets its \(words.context) on the main actor, so its work can block the interface"
            }))
}
