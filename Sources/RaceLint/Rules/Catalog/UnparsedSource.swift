extension Rule {
    package static let unparsedSource: Rule = Rule(
        id: "unparsed-source", defaultSeverity: .warning,
        summary: "Part of a file could not be read or parsed, so it was not checked.",
        explanation: """
            racelint checks as much of the file as it can, and reports the gap so that a clean run does not hide it. \
            The cause is usually a syntax error, a template with a `.swift` name, or syntax newer than the parser \
            that racelint was built with.

            Repair the file, build racelint with a newer toolchain, or list the file under `exclude` in `rules.yml`.
            """,
        wrongExample: """
            func greet(name: String {
                print(name)
            }
            """,
        rightExample: """
            func greet(name: String) {
                print(name)
            }
            """)
}
