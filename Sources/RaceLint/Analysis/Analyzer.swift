import Foundation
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
    /// Call chains are followed by recursion. Only the pages that are used take memory.
    private static let stackSize: Int = 512 << 20

    package static func analyze(_ program: Program, taught: Knowledge = Knowledge()) -> AnalysisResult {
        let outcome: Outcome = Outcome()
        let thread: Thread = Thread {
            let interpreter: Interpreter = Interpreter(index: Index(program, taught: taught))
            outcome.result = result(of: interpreter)
            // Freeing takes a while, and nobody has to wait for it.
            withExtendedLifetime(interpreter) { _ = outcome.isReady.signal() }
        }
        thread.stackSize = stackSize
        thread.start()
        outcome.isReady.wait()
        return outcome.result
    }

    private static func result(of interpreter: Interpreter) -> AnalysisResult {
        let index: Index = interpreter.index
        guard index.hasConfinedTypes else { return AnalysisResult() }
        let unchecked: UncheckedSendable = UncheckedSendable(index: index)
        interpreter.hiddenProperties = unchecked.hiddenProperties()
        let roots: [Routine] = interpreter.run()

        let collector: ViolationCollector = ViolationCollector(interpreter: interpreter)
        var facts: [Fact] = FactBuilder(interpreter: interpreter).facts(from: collector.violations(from: roots))
        facts += ActorExposure(interpreter: interpreter).facts(except: Set(facts.compactMap(\.via)))
        facts += unchecked.facts(hidden: interpreter.hiddenProperties, values: interpreter.values)
        facts.sort { $0.location == $1.location ? "\($0.kind)" < "\($1.kind)" : $0.location < $1.location }
        return AnalysisResult(facts: facts, unknownCallees: unknownCallees(of: interpreter))
    }

    private static func unknownCallees(of interpreter: Interpreter) -> [UnknownCallee] {
        let index: Index = interpreter.index
        let calls: [(key: Site, value: Name)] = interpreter.unknownCallees.sorted { $0.key < $1.key }
        return Dictionary(grouping: calls, by: \.value).map { name, calls in
            let first: Site = calls[0].key
            return UnknownCallee(
                name: index.files[Int(first.file)].spelling(name), count: calls.count, example: index.location(first))
        }.sorted { ($1.count, $0.name) < ($0.count, $1.name) }
    }

    /// The semaphore orders the one write before the one read.
    private final class Outcome: @unchecked Sendable {
        let isReady: DispatchSemaphore = DispatchSemaphore(value: 0)
        var result: AnalysisResult = AnalysisResult()
    }
}
