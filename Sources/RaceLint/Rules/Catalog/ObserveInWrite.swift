import RaceLintAnalysis

extension Rule {
    package static let observeInWrite: Rule = Rule(
        id: "observe-in-write", defaultSeverity: .warning,
        summary: "`observe` is reached inside a write transaction.",
        explanation: """
            Realm raises an exception when an observer is added in a write that has already changed something. \
            Guides often forbid it in any write. It does work before the first change, which is why this is a \
            warning, but one more line above it breaks that.

            Add the observer before the write or after it.
            """,
        wrongExample: """
            import RealmSwift

            final class Dog: Object {
                @Persisted var name = ""
            }

            @MainActor func adopt() throws -> NotificationToken {
                let realm = try Realm()
                let dog = Dog()
                return try realm.write {
                    realm.add(dog)
                    return dog.observe { _ in print("changed") }
                }
            }
            """,
        rightExample: """
            import RealmSwift

            final class Dog: Object {
                @Persisted var name = ""
            }

            @MainActor func adopt() throws -> NotificationToken {
                let realm = try Realm()
                let dog = Dog()
                try realm.write { realm.add(dog) }
                return dog.observe { _ in print("changed") }
            }
            """,
        reporter: FactReporter(
            kinds: [.observedInWrite],
            fix: Fix(
                realm: "call 'observe' after the 'write' block has ended",
                other: "add the observer after the write has ended"),
            message: { words in
                "\(words.subject) is observed inside a write, which fails once the write has changed anything"
            }))
}
