import RaceLintAnalysis

extension Rule {
    package static let referenceResolvedTwice: Rule = Rule(
        id: "reference-resolved-twice", defaultSeverity: .error,
        summary: "A `ThreadSafeReference` is resolved twice on one path.",
        explanation: """
            Resolving uses the reference up, and a second attempt raises an exception. A loop or a retry around \
            `resolve` counts.

            Resolve once and keep the object, make a reference for each use, or pass the primary key. One guide says \
            that `resolve` must be called inside a write. Realm does not require that, and racelint does not report \
            it.
            """,
        wrongExample: """
            import RealmSwift

            final class Dog: Object {
                @Persisted var name = ""
            }

            func rename(_ reference: ThreadSafeReference<Dog>) throws {
                let realm = try Realm()
                guard realm.resolve(reference) != nil else { return }
                try realm.write { realm.resolve(reference)?.name = "Rex" }
            }
            """,
        rightExample: """
            import RealmSwift

            final class Dog: Object {
                @Persisted var name = ""
            }

            func rename(_ reference: ThreadSafeReference<Dog>) throws {
                let realm = try Realm()
                guard let dog = realm.resolve(reference) else { return }
                try realm.write { dog.name = "Rex" }
            }
            """,
        reporter: FactReporter(
            kinds: [.referenceResolvedTwice],
            fix: Fix(
                realm: "keep the result of the first 'resolve', or pass the primary key instead",
                other: "keep the result of the first use, or pass a key instead"),
            message: { words in
                let target: String = words.fact.subject.typeName.map { " to '\($0)'" } ?? ""
                return "this reference\(target) is resolved a second time, but the first time used it up"
            }))
}
