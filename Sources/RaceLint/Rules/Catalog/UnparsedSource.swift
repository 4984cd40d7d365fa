extension Rule {
    package static let unparsedSource: Rule = Rule(
        id: "unparsed-source", defaultSeverity: .warning,
        summary: "Part of a file could not be read or parsed, so it was not checked.",
        explanation: """
            racelint checks as much of the file as it can, and reports the gap so that a clean run does not hide it. \
            The cause is usually a syntax error, a template with a `.swift` name, or syntax newer than the parser \
            that racelint was built with.

            Repair the file, build racelint with a newer toolchain, or list the file under `exclude` in `rules.yml`. \
            Objective-C also needs libclang to be installed.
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

    /// The first phrase that the problem's message has decides.
    private static let remedies: [(phrase: String, help: String)] = [
        ("syntax error", repairHelp),
        ("libclang was not found", libclangHelp),
        ("libclang could not be loaded", libclangHelp),
        (
            "could not be started",
            "run racelint again with fewer '--jobs', or with higher limits on files and processes"
        ),
        ("libclang", "set RACELINT_LIBCLANG to another libclang, or list the file under 'exclude' in rules.yml"),
        ("the limit of", "split the code up, or list the file under 'exclude' in rules.yml if it is generated"),
        ("cannot be read", "check that the file exists and may be read, or list it under 'exclude' in rules.yml"),
        (
            "the Objective-C on",
            "if these lines compile, check them yourself and suppress this finding; an unknown macro is the usual cause"
        ),
    ]
    private static let repairHelp: String =
        "repair the file, or list it under 'exclude' in rules.yml if it is not meant to compile"
    private static let libclangHelp: String =
        "install 'libclang-dev' or Xcode, or list '*.m', '*.mm' and '*.h' under 'exclude' in rules.yml to check only Swift"

    static func help(forUnparsed message: String) -> String {
        remedies.first { message.contains($0.phrase) }?.help ?? repairHelp
    }
}
