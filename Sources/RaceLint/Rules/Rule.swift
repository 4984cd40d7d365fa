import RaceLintAnalysis

package struct Rule: Sendable {
    package var id: String
    package var defaultSeverity: Severity
    /// One sentence.
    package var summary: String
    /// Why it is a bug and how to repair it, in Markdown.
    package var explanation: String
    /// A whole Swift file that the rule reports.
    package var wrongExample: String
    /// The same file, repaired.
    package var rightExample: String

    package init(
        id: String, defaultSeverity: Severity, summary: String, explanation: String, wrongExample: String,
        rightExample: String
    ) {
        self.id = id
        self.defaultSeverity = defaultSeverity
        self.summary = summary
        self.explanation = explanation
        self.wrongExample = wrongExample
        self.rightExample = rightExample
    }
}
