import RaceLintAnalysis

extension Rule {
    package static let temporaryIdentifier: Rule = Rule(
        id: "temporary-identifier", defaultSeverity: .warning,
        summary: "An identifier taken before the first save goes to another context.",
        explanation: """
            A new object has a temporary identifier that only its own context knows. Saving gives the object a \
            permanent one, but a copy taken earlier stays temporary, and other contexts find no row for it.

            Save first, then take the identifier. In Core Data, `obtainPermanentIDs(for:)` also gives a lasting one, \
            though the row exists only after the save.

            Some tutorials send a new model's identifier and guard the other side with `model(for: id) as? Trip`. \
            That guard proves nothing: `model(for:)` returns a placeholder for an unknown identifier, and the crash \
            comes with the first read. A fetch filtered on `persistentModelID` tells whether the row exists.
            """,
        wrongExample: """
            import SwiftData

            @Model final class Trip {
                var name = ""
                init() {}
            }

            @ModelActor actor TripEditor {
                func rename(_ id: PersistentIdentifier) { self[id, as: Trip.self]?.name = "Lisbon" }
            }

            @MainActor func add(to container: ModelContainer, editor: TripEditor) async throws {
                let trip = Trip()
                container.mainContext.insert(trip)
                await editor.rename(trip.persistentModelID)
            }
            """,
        rightExample: """
            import SwiftData

            @Model final class Trip {
                var name = ""
                init() {}
            }

            @ModelActor actor TripEditor {
                func rename(_ id: PersistentIdentifier) { self[id, as: Trip.self]?.name = "Lisbon" }
            }

            @MainActor func add(to container: ModelContainer, editor: TripEditor) async throws {
                let trip = Trip()
                container.mainContext.insert(trip)
                try container.mainContext.save()
                await editor.rename(trip.persistentModelID)
            }
            """,
        reporter: FactReporter(
            kinds: [.temporaryIdentifier],
            fix: Fix(
                coreData: "call 'save()' or 'obtainPermanentIDs(for:)' before reading 'objectID'",
                swiftData: "call 'save()' before reading 'persistentModelID'",
                other: "save the object before taking its identifier"),
            message: { words in
                "the identifier of \(words.subject) is taken before its first save, so it is temporary and "
                    + "cannot be loaded \(words.place(or: "in another \(words.context)"))"
            }))
}
