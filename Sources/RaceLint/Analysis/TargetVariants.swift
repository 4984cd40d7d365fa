import RaceLintProgram

/// A file that several targets compile is first read with the settings of the largest. Where another target isolates
/// less, the file can race there alone, so that target is analysed as a program of its own.
enum TargetVariants {
    /// The program itself comes first.
    static func programs(of program: Program) -> [Program] {
        let looser: Set<Target> = Set(
            program.files.flatMap { file in
                file.otherTargets.filter { !$0.isTest && isolatesLess($0, than: file.target) }
            })
        return [program]
            + looser.sorted { $0.name < $1.name }.map { target in
                var files: [ProgramFile] = program.files.filter { $0.targets.contains(target) }
                for number in files.indices { (files[number].target, files[number].otherTargets) = (target, []) }
                let imports: Set<Name> = Set(files.flatMap(\.unit.imports))
                files += program.files.filter { !$0.targets.contains(target) && imports.contains(Name($0.target.name)) }
                return Program(files: files, entities: program.entities)
            }
    }

    /// `results` are those of the programs.
    static func merged(_ results: [AnalysisResult]) -> AnalysisResult {
        results.dropFirst().reduce(into: results[0]) { merge($1, into: &$0) }
    }

    /// Adds the races that only the variant has. Its other facts may come from the callers that it lacks.
    private static func merge(_ variant: AnalysisResult, into result: inout AnalysisResult) {
        let known: Set<Location> = Set(result.facts.map(\.location))
        let added: [Fact] = variant.facts.filter { $0.use == .task && !known.contains($0.location) }
        guard !added.isEmpty else { return }
        result.facts = (result.facts + added).sorted { $0.location < $1.location }
        let racy: Set<Location> = Set(variant.uses.filter { $0.verdict == .racy }.map(\.location))
        for number in result.uses.indices where racy.contains(result.uses[number].location) {
            result.uses[number].verdict = .racy
        }
    }

    private static func isolatesLess(_ target: Target, than other: Target) -> Bool {
        other.isMainActorByDefault && !target.isMainActorByDefault
            || other.isNonsendingByDefault && !target.isNonsendingByDefault
    }
}
