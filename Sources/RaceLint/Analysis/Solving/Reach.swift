/// The summaries that some starts lead to. Each is visited once, however many walks there are.
struct Reach {
    let graph: SummaryGraph
    /// By the number of the summary.
    private var seen: [Bool]

    init(in graph: SummaryGraph) { (self.graph, seen) = (graph, Array(repeating: false, count: graph.count)) }

    /// Returns those that are new, callers before their callees.
    mutating func extend(from starts: [SummaryID]) -> [SummaryID] {
        var found: [SummaryID] = starts.filter { admit($0) }
        var next: Int = 0
        while next < found.count {
            graph.forEachCallee(of: found[next]) { callee, _ in if admit(callee) { found.append(callee) } }
            next += 1
        }
        return found
    }

    func has(_ summary: SummaryID) -> Bool { summary < seen.count && seen[Int(summary)] }

    /// False if it has been visited.
    mutating func admit(_ summary: SummaryID) -> Bool {
        guard !has(summary) else { return false }
        if summary >= seen.count { seen += repeatElement(false, count: graph.count - seen.count) }
        seen[Int(summary)] = true
        return true
    }
}
