import RaceLintAnalysis

extension Rule {
    package static let modelEscapesPerform: Rule = Rule(
        id: "model-escapes-perform", defaultSeverity: .error,
        summary: "An object leaves its context's block and is used outside.",
        explanation: """
            `perform` and `performAndWait` put only their block on the context's queue. An object that the block \
            returns, assigns to an outer variable or gives to a continuation still belongs to that queue. A helper \
            that fetches inside `perform` and returns the objects has the same fault at each caller that reads them.

            Map the objects to plain values inside the block, or return their `objectID`s. Holding an object between \
            two blocks of its own context is fine.
            """,
        wrongExample: """
            import CoreData

            final class Invoice: NSManagedObject {
                @NSManaged var total: Double
            }

            func sum(in container: NSPersistentContainer) async throws -> Double {
                let context = container.newBackgroundContext()
                let request = NSFetchRequest<Invoice>(entityName: "Invoice")
                let invoices = try await context.perform { try context.fetch(request) }
                return invoices.reduce(0) { $0 + $1.total }
            }
            """,
        rightExample: """
            import CoreData

            final class Invoice: NSManagedObject {
                @NSManaged var total: Double
            }

            func sum(in container: NSPersistentContainer) async throws -> Double {
                let context = container.newBackgroundContext()
                let request = NSFetchRequest<Invoice>(entityName: "Invoice")
                return try await context.perform {
                    try context.fetch(request).reduce(0) { $0 + $1.total }
                }
            }
            """,
        reporter: FactReporter(
            kinds: [.escapedPerform],
            fix: Fix(
                coreData: "read the values inside 'perform' and return those, or return the 'objectID'",
                other: "read the values inside the block and return those, or return an identifier"),
            message: { words in
                words.used("outside its \(words.context)'s block")
                    + (words.fact.via.map { ", having left through '\($0)'" } ?? "")
            }))
}
