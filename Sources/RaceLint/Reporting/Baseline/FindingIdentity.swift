import RaceLintProgram
import RaceLintRules

/// What a finding is known by from one run to the next. It has no line number and no message, as both change.
package struct FindingIdentity: Hashable, Decodable, Sendable {
    /// From the project's root.
    package var path: String
    package var rule: String
    var declaration: String
    /// The names written at the finding.
    var code: String
    /// A hash of its line without white space. It only decides which of several alike findings is the old one.
    var hint: String

    init(_ finding: Finding, files: SourceFiles) {
        let text: SourceText = files[finding.location.path]
        path = files.projectPath(finding.location.path)
        rule = finding.rule
        declaration = finding.declaration
        code = text.names(at: finding.location.position)
        hint = hex(
            Name(utf8: (text.line(finding.location.position.line) ?? []).lazy.filter { $0 > 32 }).bits >> 40, digits: 6)
    }

    var fields: [String] { [path, rule, declaration, code, hint] }
}
