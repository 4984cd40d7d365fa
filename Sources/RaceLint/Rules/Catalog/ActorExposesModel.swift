import RaceLintAnalysis

extension Rule {
    package static let actorExposesModel: Rule = Rule(
        id: "actor-exposes-model", defaultSeverity: .warning,
        summary: "An actor's method takes or returns a model or a context.",
        explanation: """
            Whoever calls this method from outside moves a model across the actor's boundary. Take and return \
            identifiers or Sendable values instead, or make the method private if it is a helper.

            A method is not reported when it is private, uses `sending`, deals in frozen objects, is called only \
            from inside the actor, or is already reported at a call. It is an error when the method uses a SwiftData \
            model parameter and no caller is in sight: a caller outside the actor can only have another context's \
            model.
            """,
        wrongExample: """
            import SwiftData

            @Model final class Trip {
                var name = ""
                init() {}
            }

            @ModelActor actor TripStore {
                func first() throws -> Trip? {
                    try modelContext.fetch(FetchDescriptor<Trip>()).first
                }
            }
            """,
        rightExample: """
            import SwiftData

            @Model final class Trip {
                var name = ""
                init() {}
            }

            @ModelActor actor TripStore {
                func first() throws -> PersistentIdentifier? {
                    try modelContext.fetch(FetchDescriptor<Trip>()).first?.persistentModelID
                }
            }
            """,
        reporter: FactReporter(
            kinds: [.exposedByActor(isTouchedWithoutCaller: false), .exposedByActor(isTouchedWithoutCaller: true)],
            severities: [.exposedByActor(isTouchedWithoutCaller: true): .error],
            fix: Fix(
                coreData: "take and return an 'NSManagedObjectID' or plain values, or make the method private",
                swiftData: "take and return a 'PersistentIdentifier' or a Sendable struct, or make the method private",
                realm: "take and return a primary key, a 'ThreadSafeReference' or a frozen object, or make the "
                    + "method private",
                isForObjects: true),
            message: { words in
                let declaration: String = words.fact.via ?? words.fact.declaration
                let method: String = declaration.isEmpty ? "this method" : "'\(declaration)'"
                return words.fact.kind == .exposedByActor(isTouchedWithoutCaller: true)
                    ? "\(method) uses \(words.subject) on its actor, but a caller outside can only pass one "
                        + "that the actor does not own"
                    : "\(method) lets \(words.subject) cross its actor's boundary, so a caller outside "
                        + "would share it with the actor"
            }))
}
