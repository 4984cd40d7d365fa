import RaceLintAnalysis

extension Rule {
    package static let observeImmutable: Rule = Rule(
        id: "observe-immutable", defaultSeverity: .warning,
        summary: "`observe` is called on frozen or unmanaged data, or on a read-only realm.",
        explanation: """
            Only live, managed data can change, so Realm raises an exception for anything else. Values from \
            `@ObservedResults` and `@ObservedRealmObject` are frozen, although their type does not show it.

            Observe the live object: add it to a realm first, or `thaw()` it.
            """,
        wrongExample: """
            import RealmSwift

            final class Dog: Object {
                @Persisted var name = ""
            }

            @MainActor func watch() throws -> NotificationToken {
                let dogs = try Realm().objects(Dog.self).freeze()
                return dogs.observe { _ in print("changed") }
            }
            """,
        rightExample: """
            import RealmSwift

            final class Dog: Object {
                @Persisted var name = ""
            }

            @MainActor func watch() throws -> NotificationToken {
                let dogs = try Realm().objects(Dog.self)
                return dogs.observe { _ in print("changed") }
            }
            """,
        reporter: FactReporter(
            kinds: [.observedImmutable],
            fix: Fix(
                realm: "observe live data: 'thaw()' what is frozen, and 'add' what is unmanaged to a writable realm "
                    + "first",
                other: "observe the live, stored object instead"),
            message: { words in
                "\(words.subject) is frozen, unmanaged or read-only, so observing it fails at run time"
            }))
}
