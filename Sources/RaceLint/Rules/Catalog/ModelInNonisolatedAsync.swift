import RaceLintAnalysis

extension Rule {
    package static let modelInNonisolatedAsync: Rule = Rule(
        id: "model-in-nonisolated-async", defaultSeverity: .error,
        summary: "A model is used in an async function that has left the model's owner.",
        explanation: """
            A nonisolated `async` function does not run where it is called. It moves to the shared thread pool, \
            although nothing in the source shows a hop. Swift 6 mode does not change this. The \
            `NonisolatedNonsendingByDefault` setting does, except for functions marked `@concurrent`.

            Isolate the function to the model's owner, keep it on its caller's actor with `nonisolated(nonsending)` \
            or an `isolated` parameter, or pass it the values that it needs.
            """,
        wrongExample: """
            import SwiftData

            @Model final class Trip {
                var name = ""
                init() {}
            }

            func announce(_ trip: Trip) async {
                print(trip.name)
            }

            @MainActor func announceAll(in container: ModelContainer) async throws {
                for trip in try container.mainContext.fetch(FetchDescriptor<Trip>()) {
                    await announce(trip)
                }
            }
            """,
        rightExample: """
            import SwiftData

            @Model final class Trip {
                var name = ""
                init() {}
            }

            @MainActor func announce(_ trip: Trip) async {
                print(trip.name)
            }

            @MainActor func announceAll(in container: ModelContainer) async throws {
                for trip in try container.mainContext.fetch(FetchDescriptor<Trip>()) {
                    await announce(trip)
                }
            }
            """,
        reporter: FactReporter(
            kinds: [.touchedInNonisolatedAsync],
            fix: Fix(
                coreData: "wrap the use in the context's 'await perform { }', or read the values first and pass those",
                swiftData: "isolate the function to the owner ('@MainActor' or 'nonisolated(nonsending)'), or pass "
                    + "values or a 'persistentModelID'",
                realm: "isolate the function to the realm's actor, or pass values, a 'freeze()' copy or a "
                    + "'ThreadSafeReference'",
                other: "isolate the function to the owner, or read the values first and pass those"),
            message: { words in
                let function: String =
                    words.fact.via.map { "nonisolated async function '\($0)'" } ?? "a nonisolated async function"
                return words.used("in \(function), which runs on the shared thread pool")
            }))
}
