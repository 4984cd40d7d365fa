import RaceLintAnalysis

extension Rule {
    package static let asyncWriteWithoutActor: Rule = Rule(
        id: "async-write-without-actor", defaultSeverity: .error,
        summary: "`asyncWrite` or `asyncRefresh` is called on a realm that is neither the main thread's nor an "
            + "actor's.",
        explanation: """
            These calls suspend, and must resume where the realm lives. A realm that is tied to a background thread \
            or a queue gives them no such place, so Realm stops the app.

            Open the realm with `try await Realm.open()` in code that is isolated to an actor, or use the \
            synchronous `write`.
            """,
        wrongExample: """
            import RealmSwift

            final class Dog: Object {
                @Persisted var name = ""
            }

            actor Kennel {
                private func openRealm() throws -> Realm { try Realm() }

                func adopt() async throws {
                    let realm = try openRealm()
                    try await realm.asyncWrite { realm.add(Dog()) }
                }
            }
            """,
        rightExample: """
            import RealmSwift

            final class Dog: Object {
                @Persisted var name = ""
            }

            actor Kennel {
                func adopt() async throws {
                    let realm = try await Realm.open()
                    try await realm.asyncWrite { realm.add(Dog()) }
                }
            }
            """,
        reporter: FactReporter(
            kinds: [.asyncWriteWithoutActor],
            fix: Fix(
                realm: "open the realm with 'try await Realm.open()' on an actor, or use the synchronous 'write'",
                other: "open it on an actor, or use the synchronous call"),
            message: { words in
                let call: String = (words.fact.subject.member ?? words.fact.via).map { "'\($0)'" } ?? "this call"
                return "\(call) needs a \(words.context) that is isolated to an actor, but "
                    + "\(words.subjectAndOwner) is not"
            }))
}
