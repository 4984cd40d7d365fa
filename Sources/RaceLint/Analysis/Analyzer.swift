import RaceLintFrameworks
import RaceLintProgram

package struct AnalysisResult: Sendable {
    package var facts: [Fact]
    /// Most frequent first.
    package var unknownCallees: [UnknownCallee]

    package init(facts: [Fact] = [], unknownCallees: [UnknownCallee] = []) {
        self.facts = facts
        self.unknownCallees = unknownCallees
    }
}

/// A function that is neither in the source nor in the tables, and was given a confined value or a closure with one.
package struct UnknownCallee: Hashable, Sendable {
    package var name: String
    package var count: Int
    package var example: Location

    package init(name: String, count: Int, example: Location) {
        self.name = name
        self.count = count
        self.example = example
    }
}

package enum Analyzer {
    package static func analyze(_ program: Program, taught: Knowledge = Knowledge()) -> AnalysisResult {
        AnalysisResult()
    }
}
