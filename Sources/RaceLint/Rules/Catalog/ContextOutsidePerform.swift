import RaceLintAnalysis

extension Rule {
    package static let contextOutsidePerform: Rule = Rule(
        id: "context-outside-perform", defaultSeverity: .error,
        summary: "A private-queue context is used off its queue.",
        explanation: """
            A private context has a queue of its own, and `perform` or `performAndWait` is the only way onto it. \
            That goes for `fetch`, `save`, `hasChanges` and creating an object alike. The thread that made the \
            context has no special right to it, and neither has a task started inside its block.

            Some articles suggest that keeping the context in an actor is enough, by analogy with SwiftData. An \
            ordinary actor or a serial queue of your own orders your calls, but not the work that Core Data does on \
            the context's queue, such as merging changes.
            """,
        wrongExample: """
            import CoreData

            func flush(_ container: NSPersistentContainer) throws {
                let context = container.newBackgroundContext()
                if context.hasChanges { try context.save() }
            }
            """,
        rightExample: """
            import CoreData

            func flush(_ container: NSPersistentContainer) throws {
                let context = container.newBackgroundContext()
                try context.performAndWait {
                    if context.hasChanges { try context.save() }
                }
            }
            """,
        reporter: FactReporter(
            kinds: [.contextOutsidePerform],
            fix: Fix(
                coreData: "wrap the use in this context's 'perform { }' or 'performAndWait { }'",
                other: "move the use into a block that runs on the owner's queue"),
            message: { words in
                words.used(words.place(or: "outside its block")) + ", without entering the \(words.context)'s queue"
            }))
}
