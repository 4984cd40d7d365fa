import RaceLintAnalysis

extension Rule {
    package static let uncheckedSendableModel: Rule = Rule(
        id: "unchecked-sendable-model", defaultSeverity: .warning,
        summary: "`@unchecked Sendable` or `nonisolated(unsafe)` hides a model or a context from the compiler.",
        explanation: """
            These annotations silence the compiler and add no protection. The model is as confined as before, and \
            every later mistake with it compiles.

            Remove the annotation and send identifiers or values. A Core Data context is not reported, as it is made \
            to be shared for `perform`. Nor is a holder whose contents are used only inside `perform`, on one actor \
            or under one lock.
            """,
        wrongExample: """
            import SwiftData

            @Model final class Trip: @unchecked Sendable {
                var name = ""
                init() {}
            }
            """,
        rightExample: """
            import SwiftData

            @Model final class Trip {
                var name = ""
                init() {}
            }

            struct TripSummary: Sendable {
                let id: PersistentIdentifier
                let name: String
            }
            """,
        reporter: FactReporter(
            kinds: [.uncheckedSendable],
            fix: Fix(
                coreData: "remove the annotation, and share the 'NSManagedObjectID' or a Sendable struct",
                swiftData: "remove the annotation, and share the 'PersistentIdentifier', the 'ModelContainer' or a "
                    + "Sendable struct",
                realm: "remove the annotation, and share a primary key, a 'ThreadSafeReference' or the "
                    + "'Realm.Configuration'",
                other: "remove the annotation, and share an identifier or a Sendable struct"),
            message: { words in
                "\(words.subjectAndOwner) is declared safe to share\(words.via("through")), "
                    + "which silences the compiler but leaves it confined to its owner"
            }))
}
