import RaceLintAnalysis

extension Rule {
    package static let executorContextAccess: Rule = Rule(
        id: "executor-context-access", defaultSeverity: .error,
        summary: "A model actor's context is reached through `modelExecutor` from outside the actor.",
        explanation: """
            `modelExecutor` is nonisolated so that the runtime can schedule the actor. `modelExecutor.modelContext` \
            therefore compiles without `await`, but it is the very context that the actor may be using at that \
            moment.

            Put the work in a method of the actor.
            """,
        wrongExample: """
            import SwiftData

            @Model final class Trip {
                var name = ""
                init() {}
            }

            @ModelActor actor TripStore {}

            @MainActor func badge(_ store: TripStore) async throws -> Int {
                try store.modelExecutor.modelContext.fetchCount(FetchDescriptor<Trip>())
            }
            """,
        rightExample: """
            import SwiftData

            @Model final class Trip {
                var name = ""
                init() {}
            }

            @ModelActor actor TripStore {
                func count() throws -> Int { try modelContext.fetchCount(FetchDescriptor<Trip>()) }
            }

            @MainActor func badge(_ store: TripStore) async throws -> Int {
                try await store.count()
            }
            """,
        reporter: FactReporter(
            kinds: [.executorContextAccess],
            fix: Fix(
                swiftData: "move the work into a method of the actor that uses 'modelContext', and await that",
                other: "move the work into a method of the actor, and await that"),
            message: { words in
                words.owned(
                    but: "is reached through the actor's executor \(words.place(or: "from outside")), without 'await'")
            }))
}
