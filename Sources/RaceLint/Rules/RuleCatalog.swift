import RaceLintAnalysis
import RaceLintProgram

package enum RuleCatalog {
    package static let all: [Rule] = []

    /// The finding for a fact, at the severity that it has without configuration.
    package static func finding(for fact: Fact) -> Finding {
        Finding(rule: "\(fact.kind)", severity: .error, message: "", location: fact.location, help: "")
    }

    package static func unparsedSource(_ problem: SourceProblem, path: String) -> Finding {
        Finding(
            rule: "unparsed-source", severity: .warning, message: problem.message,
            location: Location(path: path, position: problem.position), help: "")
    }

    package static func unusedSuppression(message: String, at location: Location) -> Finding {
        Finding(rule: "unused-suppression", severity: .warning, message: message, location: location, help: "")
    }
}
