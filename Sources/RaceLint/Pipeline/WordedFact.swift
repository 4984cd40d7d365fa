import RaceLintAnalysis
import RaceLintRules

/// All that a `Gate` needs of a fact, in a form that can be stored.
package struct WordedFact: Hashable, Codable, Sendable {
    var finding: Finding
    /// `Type.member`, by which a logged violation is matched.
    var subject: String
    var isInTestSupport: Bool

    init(_ fact: Fact) {
        finding = RuleCatalog.finding(for: fact)
        subject = "\(fact.subject.typeName ?? "").\(fact.subject.member ?? "")"
        isInTestSupport = fact.isInTestSupport
    }
}
