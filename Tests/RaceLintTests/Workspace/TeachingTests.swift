import Testing

struct TeachingTests {
    static let source = """
        import CoreData
        import Engine

        @MainActor func refresh(_ container: NSPersistentContainer, session: Session) {
            let view = container.viewContext
            session.worker.performGrouped { session.worker.reset() }
            session.worker.performGroupedAndWait { session.worker.reset() }
            session.worker.performGrouped { view.reset() }
        }

        @MainActor func forget(session: Session) {
            session.worker.reset()
        }
        """
    static let context = """
        members:
          - {type: any, names: worker, gives: {context: [Core Data, shared-private-queue]}, as: NSManagedObjectContext}

        """
    static let executors = """
          - {type: NSManagedObjectContext, names: performGrouped, does: {runs: {on: {queue-of: receiver}}}}
          - type: NSManagedObjectContext
            names: performGroupedAndWait
            does: {runs: {on: {queue-of: receiver}, timing: blocking}}
        """

    @Test(arguments: [
        ("", []), (context, ["12 context-outside-perform"]),
        (context + executors, ["8 main-context-off-main", "12 context-outside-perform"]),
    ])
    func eachLessonAddsItsFindings(rules: String, expected: [String]) throws {
        let run = try ScratchProject(["A.swift": Self.source, "rules.yml": rules]).run("racelint")
        let found = run.output.matches(of: /(?m)^A.swift:(\d+):\d+: error: .* \[(\S+)\]$/)
        #expect(found.map { "\($0.1) \($0.2)" } == expected, "\(run.output)\(run.errors)")
    }
}
