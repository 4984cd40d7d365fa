import RaceLintAnalysis

extension Rule {
    package static let modelCapturedAcrossQueues: Rule = Rule(
        id: "model-captured-across-queues", defaultSeverity: .error,
        summary: "A model is used in a closure or task that runs on another actor, queue or thread.",
        explanation: """
            A closure takes the reference along, but not the right to use it. Dispatch queues, detached tasks, \
            task-group children, another context's `perform`, and the callbacks of URL sessions and reactive \
            libraries all run apart from the code that made the closure. `@MainActor` on the enclosing class does \
            not move such a callback to the main thread.

            Read what you need before the hop, for example in a capture list, or capture an identifier and load the \
            object again on the other side. Carrying an object through a closure and back to its owner, without \
            using it on the way, is fine.
            """,
        wrongExample: """
            import CoreData

            final class Invoice: NSManagedObject {
                @NSManaged var total: Double
            }

            @MainActor func export(from container: NSPersistentContainer) throws {
                let request = NSFetchRequest<Invoice>(entityName: "Invoice")
                for invoice in try container.viewContext.fetch(request) {
                    DispatchQueue.global().async {
                        print(invoice.total)
                    }
                }
            }
            """,
        rightExample: """
            import CoreData

            final class Invoice: NSManagedObject {
                @NSManaged var total: Double
            }

            @MainActor func export(from container: NSPersistentContainer) throws {
                let request = NSFetchRequest<Invoice>(entityName: "Invoice")
                for invoice in try container.viewContext.fetch(request) {
                    DispatchQueue.global().async { [total = invoice.total] in
                        print(total)
                    }
                }
            }
            """,
        reporter: FactReporter(
            kinds: [.capturedAcrossQueues],
            fix: Fix(
                coreData: "read the values before the closure, or capture 'objectID' and call 'existingObject(with:)' "
                    + "inside that side's 'perform'",
                swiftData: "read the values before the closure, or capture 'persistentModelID' and load the model in "
                    + "that side's own context",
                realm: "read the values or 'freeze()' before the closure, or capture a 'ThreadSafeReference' and "
                    + "resolve it there",
                isForObjects: true),
            message: { words in
                words.used("in a closure that runs \(words.place(or: "on another actor or queue"))")
            }))
}
