import RaceLintAnalysis

extension Rule {
    package static let mixedContexts: Rule = Rule(
        id: "mixed-contexts", defaultSeverity: .error,
        summary: "Objects of two contexts or realms are related, inserted or deleted together.",
        explanation: """
            An object is part of one context's graph. Another context cannot link to it, insert it or delete it, \
            even when both run on the same queue or one is the other's parent.

            Load the object again in the context that makes the change, and use that instance.
            """,
        wrongExample: """
            import CoreData

            final class Invoice: NSManagedObject {
                @NSManaged var total: Double
            }

            @MainActor func discard(_ id: NSManagedObjectID, in container: NSPersistentContainer) throws {
                let editor = NSManagedObjectContext(concurrencyType: .mainQueueConcurrencyType)
                editor.parent = container.viewContext
                let invoice = try container.viewContext.existingObject(with: id)
                editor.delete(invoice)
            }
            """,
        rightExample: """
            import CoreData

            final class Invoice: NSManagedObject {
                @NSManaged var total: Double
            }

            @MainActor func discard(_ id: NSManagedObjectID, in container: NSPersistentContainer) throws {
                let editor = NSManagedObjectContext(concurrencyType: .mainQueueConcurrencyType)
                editor.parent = container.viewContext
                let invoice = try editor.existingObject(with: id)
                editor.delete(invoice)
            }
            """,
        reporter: FactReporter(
            kinds: [.mixedContexts],
            fix: Fix(
                coreData: "load the object in the context that makes the change, with 'existingObject(with: "
                    + "object.objectID)'",
                swiftData: "load the model in the context that makes the change, by its 'persistentModelID'",
                realm: "look the object up in the realm that makes the change, or copy it there with "
                    + "'create(_:value:update:)'",
                other: "load the object again, by its identifier, where the change is made"),
            message: { words in
                "\(words.subjectAndOwner) is used with another \(words.context) than its own\(words.via("through"))"
            }))
}
