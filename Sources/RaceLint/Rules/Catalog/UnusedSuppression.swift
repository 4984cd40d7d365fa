extension Rule {
    package static let unusedSuppression: Rule = Rule(
        id: "unused-suppression", defaultSeverity: .warning,
        summary: "A suppression comment silences nothing, or names no known rule.",
        explanation: """
            A comment that outlives its finding would hide the next real race on that line. One with a misspelt rule \
            never worked.

            Remove the comment, or correct the rule's name.
            """,
        wrongExample: """
            func greet(name: String) {
                // racelint:disable:next model-passed-to-actor - the actor only logs it
                print(name)
            }
            """,
        rightExample: """
            func greet(name: String) {
                print(name)
            }
            """)
}
