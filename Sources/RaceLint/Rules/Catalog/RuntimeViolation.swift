extension Rule {
    package static let runtimeViolation: Rule = Rule(
        id: "runtime-violation", defaultSeverity: .error,
        summary: "RuntimeGuard logged a use away from the owner, and no static finding matches it.",
        explanation: """
            Run the tests with `CONCURRENCY_DEBUG_LOG=FILE` and give that file to `--runtime-log`. A logged \
            violation that matches a static finding confirms that finding. Any other is reported under this rule, \
            with the owner and the code that used the object.

            Use the object on its owner, or hand it over by confining it again while on its owner.
            """,
        wrongExample: """
            import Dispatch
            import RuntimeGuard

            @Confined final class Draft {
                var title = ""
            }

            func edit(_ draft: Draft, on queue: DispatchQueue) {
                draft.confine(to: .queue(queue))
                draft.title = "Minutes"
            }
            """,
        rightExample: """
            import Dispatch
            import RuntimeGuard

            @Confined final class Draft {
                var title = ""
            }

            func edit(_ draft: Draft, on queue: DispatchQueue) {
                draft.confine(to: .queue(queue))
                queue.async { draft.title = "Minutes" }
            }
            """)
}
