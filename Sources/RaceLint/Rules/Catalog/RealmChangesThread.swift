import RaceLintAnalysis

extension Rule {
    package static let realmChangesThread: Rule = Rule(
        id: "realm-changes-thread", defaultSeverity: .error,
        summary: "A thread-confined realm or its object is kept across an `await`, in an actor, or between blocks "
            + "of a queue.",
        explanation: """
            `Realm()` ties the realm to the current thread. Actors and serial queues run one job at a time, but on \
            any thread, and a task can resume on another thread after each `await`. Realm then stops the app with \
            "Realm accessed from incorrect thread". Tests often miss this, because an idle system reuses one thread.

            Open the realm on the actor with `try await Realm.open()`, or on the queue with `Realm(queue:)`. \
            Otherwise open it, use it and drop it within one synchronous stretch. Older guides use `Realm(actor:)`, \
            which `Realm.open()` replaces from version 10.54.

            `thaw()` and `@ThreadSafe` also open a thread-confined realm, even inside an actor.
            """,
        wrongExample: """
            import RealmSwift

            final class Dog: Object {
                @Persisted var name = ""
            }

            actor Kennel {
                private var realm: Realm?

                func open() throws {
                    realm = try Realm()
                }

                func count() -> Int { realm?.objects(Dog.self).count ?? 0 }
            }
            """,
        rightExample: """
            import RealmSwift

            final class Dog: Object {
                @Persisted var name = ""
            }

            actor Kennel {
                private var realm: Realm?

                func open() async throws {
                    realm = try await Realm.open()
                }

                func count() -> Int { realm?.objects(Dog.self).count ?? 0 }
            }
            """,
        reporter: FactReporter(
            kinds: [.changesThread],
            fix: Fix(
                realm: "open the realm with 'try await Realm.open()' on an actor or 'Realm(queue:)' on a queue, or "
                    + "open it again for each synchronous use",
                other: "open it again for each synchronous use, and keep only keys or values in between"),
            message: { words in
                let place: String = words.fact.use.map(words.place) ?? "for later"
                return "\(words.subject) is tied to the thread that opened it but is kept \(place), "
                    + "where the thread can change"
            }))
}
