import RaceLintAnalysis
import RaceLintProgram
import RaceLintThreads
import RaceLintWorkspace

/// A project's program, and what the analysis says of it.
///
/// The analysis depends only on the program, on what `rules.yml` teaches and on the build of racelint. When a run has
/// seen the same three, its result is replayed. Flags, baselines and logs act later, in the `Gate`, so they cannot make
/// a replay stale.
package final class Examination {
    package let program: Program
    /// Whether the analysis had to run.
    package var wasAnalysed: Bool { result != nil }

    /// The paths of the files whose lines the analysis is to explain, if it has to run.
    var explained: Set<String> = []

    private let project: Project
    private let memory: (cache: LoweringCache, key: Digest)?
    private let jobs: Int
    private var result: (analysis: AnalysisResult, explained: Set<String>)?
    /// Of this program or an earlier one, for drafts.
    private var resident: ResidentAnalysis?
    private var wording: WordedAnalysis?
    private var factWording: FactWording

    /// Loads the program.
    package convenience init(
        of project: Project, with loader: SourceLoader, build: String? = LoweringCache.runningBuild,
        progress: @escaping @Sendable (_ done: Int) -> Void = { _ in }
    ) {
        let cache: LoweringCache? = loader.openCache()
        let units: [StoredUnit] = loader.load(project.inventory.sources.map(\.path), through: cache, progress: progress)
        self.init(
            of: project, units: units, layout: project.layout(of: units.map(\.unit)), jobs: loader.jobs, cache: cache,
            build: build)
    }

    /// `units` has an element for each of the project's sources.
    init(
        of project: Project, units: [StoredUnit], layout: ProgramLayout, jobs: Int, cache: LoweringCache?,
        build: String?
    ) {
        (self.project, self.jobs) = (project, jobs)
        factWording = FactWording(jobs: jobs)
        program = layout.program(units: units.map(\.unit))
        if let cache: LoweringCache, let build: String {
            let start: Digest = Digest().adding("replay").adding(build).adding(project.configuration.digest)
            memory = (cache, Self.key(from: start, program: program, project: project, units: units))
        } else {
            memory = nil
        }
    }

    /// The same program, had the guess at these settings been the other one. It has a replay of its own.
    convenience init(_ original: Examination, guessingOtherwise settings: [Target.Setting]) {
        self.init(original, variant: settings.map(\.rawValue).joined(separator: " ")) { target in
            var other: Target = target
            for setting in settings where target.guessedSettings.contains(setting) { other[setting].toggle() }
            return other
        }
    }

    /// The same program with other build settings. `variant` names the change, for its replay.
    init(_ original: Examination, variant: String, changed: (Target) -> Target) {
        var other: Program = original.program
        for (index, file) in other.files.enumerated() {
            other.files[index].target = changed(file.target)
            other.files[index].otherTargets = file.otherTargets.map(changed)
        }
        program = other
        project = original.project
        jobs = original.jobs
        factWording = original.factWording
        memory = original.memory.map { ($0.cache, $0.key.adding(variant)) }
    }

    /// Never replayed. The analysis runs again only for a file that it has not explained.
    package func analysis(explaining paths: Set<String> = []) -> AnalysisResult {
        if let result, paths.isSubset(of: result.explained) { return result.analysis }
        explained.formUnion(paths)
        let fresh: AnalysisResult = project.analyze(program, jobs: jobs, explained: explained)
        result = (fresh, explained)
        return fresh
    }

    /// Runs the analysis so that later edits can have drafts. False if it became obsolete first.
    func analyzeForDrafts(unless isObsolete: () -> Bool) -> Bool {
        guard result == nil else { return true }
        let fresh: ResidentAnalysis? = Cancellation.run(unless: isObsolete) {
            [program, jobs, explained, taught = project.configuration.knowledge] in
            ResidentAnalysis(of: program, taught: taught, jobs: jobs, explained: explained, until: $0)
        }
        guard let fresh else { return false }
        (resident, result) = (fresh, (fresh.result, explained))
        return true
    }

    /// Takes over what an earlier one knows, as far as it still holds. The analysis does not read comments.
    func keepResults(of earlier: Examination) {
        factWording = earlier.factWording
        guard project.configuration.digest == earlier.project.configuration.digest else { return }
        resident = earlier.resident
        guard earlier.program.edits(leadingTo: program)?.isEmpty == true else { return }
        (result, wording) = (earlier.result, earlier.wording)
    }

    /// An answer that needs no whole analysis: an earlier result, a replay or a draft.
    func quickWording() -> WordedAnalysis? {
        if result != nil { return worded() }
        if wording == nil { wording = replayed() }
        guard wording == nil, let resident else { return wording }
        let needsVerdicts: Bool = project.configuration.mayReport(.unprovedUse) || resident.result.hasStoresAmongUses
        return resident.draft(for: program, withVerdicts: needsVerdicts).map {
            WordedAnalysis($0, of: project, wording: &factWording)
        }
    }

    package func worded() -> WordedAnalysis {
        let known: WordedAnalysis = wording ?? replayed() ?? freshlyWorded()
        wording = known
        return known
    }

    private func replayed() -> WordedAnalysis? {
        guard let (cache, key) = memory, result == nil else { return nil }
        defer { cache.flush() }
        return cache.bytes(for: key).flatMap(PackedAnalysis.analysis)
    }

    private func freshlyWorded() -> WordedAnalysis {
        let result: AnalysisResult = analysis()
        let fresh = WordedAnalysis(result, of: project, wording: &factWording)
        if let (cache, key) = memory, let bytes: [UInt8] = PackedAnalysis.bytes(of: fresh) {
            cache.insert(bytes: bytes, for: key)
            cache.flush()
        }
        return fresh
    }

    package func facts() -> [WordedFact] { worded().facts }

    /// Targets and entities go in as reflection describes them, so that a new property is never forgotten.
    private static func key(from start: Digest, program: Program, project: Project, units: [StoredUnit]) -> Digest {
        var key: Digest = start.adding(String(reflecting: program.entities))
        var digests: [[Target]: Digest] = [:]
        for file in program.files {
            let known: Digest? = digests[file.targets]
            let targets: Digest = known ?? Digest().adding(String(reflecting: file.targets))
            if known == nil { digests[file.targets] = targets }
            key = key.adding(file.path).adding(targets).adding(
                file.isTestSupport ? "test" : file.isInNoTarget ? "left out" : "")
        }
        // The units are in the inventory's order, which need not be the program's.
        for (source, unit) in zip(project.inventory.sources, units) {
            key = key.adding(project.shown(source.path)).adding(unit.digest)
        }
        return key
    }
}
