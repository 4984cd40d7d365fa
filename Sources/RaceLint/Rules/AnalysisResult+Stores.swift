import RaceLintAnalysis
import RaceLintProgram

extension AnalysisResult {
    /// Keeping a model shows that it has left its actor, but is no use of it. So a further property that holds it is
    /// not a new race for the gate.
    package var factsWithoutStores: [Fact] {
        let racy: Set<Location> = Set(uses.lazy.filter { $0.verdict == .racy }.map(\.location))
        return facts.map { fact in
            guard Self.mayListStores(fact) else { return fact }
            var result: Fact = fact
            result.uses.removeAll { $0.location != fact.location && !racy.contains($0.location) }
            return result
        }
    }

    /// Whether `factsWithoutStores` needs the verdicts.
    package var hasStoresAmongUses: Bool { facts.contains(where: Self.mayListStores) }

    /// Tests have no verdicts to tell their uses by.
    private static func mayListStores(_ fact: Fact) -> Bool { fact.kind == .returnedFromActor && !fact.isInTestSupport }
}
