import RaceLintAnalysis
import RaceLintProgram
import RaceLintReporting
import RaceLintRules
import RaceLintWorkspace

/// Decides what the user is told: it applies suppression comments, severities, runtime logs and the baseline.
package struct Gate {
    package struct Verdict {
        package var report: Report
        /// How many findings the baseline excused, in whole or in part.
        package var knownCount: Int = 0
        /// The same for the revision that the run is compared with.
        package var earlierCount: Int = 0
        /// The same for suppression comments.
        package var suppressedCount: Int = 0
        /// How many baseline entries are no longer needed.
        package var staleCount: Int = 0
    }

    /// The findings of an earlier revision, which are excused like a baseline's.
    package var earlier: EarlierFindings?
    /// Only these rules are reported, unless it is empty.
    package var rules: Set<String> = []

    private let project: Project
    private let program: Program
    private let logs: [(path: String, log: RuntimeLog)]
    /// The files whose findings the user asked for.
    private let reported: Set<String>
    private let unreported: Set<String>
    /// The files that were not read whole.
    private let damaged: Set<String>

    /// The paths of the logs are absolute.
    package init(project: Project, program: Program, logs: [(path: String, log: RuntimeLog)] = []) {
        self.project = project
        self.program = program
        self.logs = logs
        unreported = Set(project.inventory.sources.filter { !$0.isReported }.map { project.shown($0.path) })
        reported = Set(program.files.map(\.path)).subtracting(unreported)
        damaged = Set(program.files.compactMap { $0.unit.problems.isEmpty ? nil : $0.path })
    }

    package func judge(_ facts: [Fact], baseline: Baseline? = nil) -> Verdict {
        judge(worded: facts.map(WordedFact.init), baseline: baseline)
    }

    package func judge(_ analysis: WordedAnalysis, baseline: Baseline? = nil) -> Verdict {
        var verdict: Verdict = judge(worded: analysis.facts, baseline: baseline)
        verdict.report.coverage = Coverage(summing: analysis.coverage.filter { reported.contains($0.key) }.values)
        verdict.report.contexts = analysis.contexts
        return verdict
    }

    /// Those in the files that the user asked for.
    package func reportedUses(of result: AnalysisResult) -> [UseVerdict] {
        result.uses.filter { reported.contains($0.location.path) }
    }

    package func judge(worded facts: [WordedFact], baseline: Baseline? = nil) -> Verdict {
        // What gets past a baseline or a merge base is new, and is about to be used.
        var verdict: Verdict = unfiltered(facts, sparingUnusedCode: baseline == nil && earlier == nil)
        let all: [ReportedFinding] = verdict.report.findings
        let files: SourceFiles = verdict.report.files
        lazy var analysed: Set<String> = Set(program.files.map { files.projectPath($0.path) })
        // Each is matched with all findings. One after the other, the two would excuse two copies of an old bug.
        let matches: [BaselineMatch?] = [baseline, earlier?.inUsedCode, earlier?.all].map { entries in
            entries.map { match($0, with: all) { analysed.contains($0.path) || isGone($0) } }
        }
        verdict.staleCount = matches[0]?.unused.count(where: isCovered) ?? 0
        var left: [ReportedFinding] = []
        for (number, item) in all.enumerated() {
            func isExcused(_ use: Location?) -> Bool {
                [matches[0], matches[item.finding.isInUnusedCode ? 2 : 1]].contains {
                    $0?.excuses(number, use: use) == true
                }
            }
            let places: [Location?] = [nil] + item.finding.uses.map(\.location)
            if isWanted(item), places.contains(where: isExcused) {
                let isKnown: Bool = places.contains { matches[0]?.excuses(number, use: $0) == true }
                if isKnown { verdict.knownCount += 1 } else { verdict.earlierCount += 1 }
            }
            if isExcused(nil) { continue }
            var rest: ReportedFinding = item
            if !item.finding.uses.isEmpty {
                guard let finding: Finding = item.finding.keeping(item.finding.uses.filter { !isExcused($0.location) })
                else { continue }
                rest.finding = finding
                rest.isConfirmed = item.isConfirmed && finding.uses.first == item.finding.uses.first
            }
            if isWanted(rest) { left.append(rest) }
        }
        verdict.report.findings = RepeatedRaces.folded(left.sorted { Report.precedes($0.finding, $1.finding) })
        return verdict
    }

    /// Accepts all of a report, and keeps the entries of `old` that this run can say nothing about.
    package func baseline(accepting report: Report, old: Baseline?) -> Baseline {
        let findings: [ReportedFinding] = report.allFindings
        let unmatched: [FindingIdentity] = old.map { match($0, with: findings, canHaveMoved: isGone).unused } ?? []
        return Baseline(entries: findings.flatMap(\.entries) + unmatched.filter { !isCovered($0) })
    }

    /// For the findings of the whole program, whichever files were asked for.
    func allFindings(for facts: [WordedFact]) -> [ReportedFinding] {
        unfiltered(facts, sparingUnusedCode: false).report.findings
    }

    private func match(_ baseline: Baseline, with findings: [ReportedFinding], canHaveMoved: (FindingIdentity) -> Bool)
        -> BaselineMatch
    {
        BaselineMatch(baseline, findings: findings, declared: DeclaredNames(program), canHaveMoved: canHaveMoved)
    }

    private func path(of entry: FindingIdentity) -> String { Paths.resolve(entry.path, from: project.inventory.root) }

    /// A file in a folder that cannot be read only seems to be gone.
    private func isGone(_ entry: FindingIdentity) -> Bool {
        let file: String = path(of: entry)
        return FileSystem.kind(of: file) == nil
            && !project.notices.contains { $0.isGap && Paths.isInside(file, $0.path) }
    }

    /// Whether this run would have shown the entry's finding. A gap can hide a model, and so a finding anywhere.
    private func isCovered(_ entry: FindingIdentity) -> Bool {
        if project.hasGaps { return false }
        let file: String = path(of: entry)
        let shown: String = project.shown(file)
        let isNamed: Bool =
            reported.contains(shown) || project.namedPaths.contains { $0 != file && Paths.isInside(file, $0) }
        if entry.rule == Rule.runtimeViolation.id { return !logs.isEmpty || isNamed && isGone(entry) }
        return isNamed && (!damaged.contains(shown) || entry.rule == Rule.unparsedSource.id)
    }

    /// What really happened in the tests is reported wherever it is.
    private func isWanted(_ item: ReportedFinding) -> Bool {
        guard rules.isEmpty || rules.contains(item.finding.rule) else { return false }
        return !unreported.contains(item.finding.location.path) || item.isConfirmed
            || item.finding.rule == Rule.runtimeViolation.id
    }

    private func unfiltered(_ facts: [WordedFact], sparingUnusedCode: Bool) -> Verdict {
        let files: SourceFiles = project.sourceFiles()
        var suppressions: Suppressions = Suppressions { NearestName.complaint($0, $1, among: $2) }
        for file in program.files where !file.unit.directives.isEmpty {
            suppressions.add(file.unit.directives, path: file.path, files: files)
        }
        let testSupport: Set<String> = Set(program.files.compactMap { $0.isTestSupport ? $0.path : nil })
        var subjects: [Location: String] = [:]
        // A set would hash every use of every finding.
        var seen: [Location: [Finding]] = [:]
        func severity(of finding: Finding, isInTests: Bool) -> Severity? {
            project.configuration.severity(of: finding, at: project.absolute(finding.location.path)).map {
                isInTests || testSupport.contains(finding.location.path)
                    || (sparingUnusedCode && finding.isInUnusedCode) ? min($0, .warning) : $0
            }
        }
        func rated(_ finding: Finding, isInTests: Bool = false) -> Finding? {
            if seen[finding.location]?.contains(finding) == true { return nil }
            seen[finding.location, default: []].append(finding)
            guard let level: Severity = severity(of: finding, isInTests: isInTests) else { return nil }
            var result: Finding = finding
            result.severity = level
            return result
        }

        var suppressedCount: Int = 0
        var findings: [Finding] = facts.compactMap { fact in
            subjects[fact.finding.location] = fact.subject
            let rest: Finding? = suppressions.remainder(of: fact.finding)
            if rest?.uses.count != fact.finding.uses.count, reported.contains(fact.finding.location.path) {
                suppressedCount += 1
            }
            guard var finding: Finding = rest.flatMap({ rated($0, isInTests: fact.isInTestSupport) }) else {
                return nil
            }
            if subjects[finding.location] == nil { subjects[finding.location] = "" }
            finding.uses = finding.uses.compactMap { use in
                var result: Finding.Use = use
                guard let level: Severity = severity(of: use.alone, isInTests: fact.isInTestSupport) else { return nil }
                result.alone.severity = level
                return result
            }
            return finding
        }
        let runtime: (confirmed: Set<Int>, unmatched: [Finding]) = confirm(&findings, subjects: subjects, files: files)
        // A logged violation happened, so it keeps its severity even in a test's own lines.
        for var finding in runtime.unmatched where !suppressions.silences(finding) {
            guard
                let severity: Severity = project.configuration.severity(
                    of: finding, at: project.absolute(finding.location.path))
            else { continue }
            finding.severity = severity
            findings.append(finding)
        }
        findings += program.files.flatMap { file in
            file.unit.problems.map { RuleCatalog.unparsedSource($0, path: file.path) }
        }
        .compactMap { suppressions.silences($0) ? nil : rated($0) }
        findings += suppressions.unused { rule, path in
            rule != Rule.runtimeViolation.id && !damaged.contains(path)
                && (rule != Rule.unprovedUse.id || project.configuration.mayReport(.unprovedUse))
        }
        .compactMap { rated($0) }
        let report = Report(
            findings: findings.enumerated().map { ($1, runtime.confirmed.contains($0)) },
            checkedFileCount: reported.count, files: files)
        return Verdict(report: report, suppressedCount: suppressedCount)
    }

    /// A confirmed finding becomes at least as severe as its violation would have been alone.
    private func confirm(
        _ findings: inout [Finding], subjects: [Location: String], files: SourceFiles
    ) -> (confirmed: Set<Int>, unmatched: [Finding]) {
        if logs.isEmpty { return ([], []) }
        let matcher: RuntimeMatcher = RuntimeMatcher(program: program, files: files)
        var confirmed: Set<Int> = []
        var unmatched: [[String]: Finding] = [:]
        for (path, log) in logs {
            for (violation, line) in log.violations {
                let logLine: Location = Location(path: project.shown(path), position: Position(line: line, column: 1))
                let alone: Finding = matcher.finding(for: violation, logLine: logLine)
                let matches: [Int] = matcher.matches(for: violation, in: findings) { subjects[$0.location] }
                if matches.isEmpty {
                    // One place, one finding: threads differ from run to run, and the log's order does too.
                    let key: [String] = [alone.location == logLine ? "" : alone.location.text, alone.declaration]
                    if unmatched[key].map({ (alone.severity, $0.message) > ($0.severity, alone.message) }) ?? true {
                        unmatched[key] = alone
                    }
                } else if violation.isProven {
                    let floor: Severity =
                        project.configuration.severity(of: alone, at: project.absolute(alone.location.path)) ?? .note
                    for index in matches { findings[index].severity = max(findings[index].severity, floor) }
                    confirmed.formUnion(matches)
                }
            }
        }
        return (confirmed, Array(unmatched.values))
    }
}
