import RaceLintAnalysis
import RaceLintFrameworks
import RaceLintPipeline
import RaceLintProgram
import RaceLintReporting
import RaceLintWorkspace

/// Stands in for the analysis, so that the gate is tested alone: each `race…` name in the source is a fact, and each
/// `source()` in the same file a step of its trace.
extension ScratchProject {
    func gate(_ paths: [String] = ["."], from folder: String = ".", log: String? = nil) throws -> (Gate, [Fact]) {
        let (project, program) = (try open(paths, from: folder), try program(paths, from: folder))
        let facts = try program.files.flatMap { file in
            let lines = try FileSystem.readText(project.absolute(file.path)).split(
                separator: 10, omittingEmptySubsequences: false)
            func places(of word: String) -> [Location] {
                lines.enumerated().flatMap { number, line in
                    line.indices.filter {
                        line[$0...].starts(with: word.utf8) && !line[$0...].starts(with: "racelint".utf8)
                    }.map {
                        Location(
                            path: file.path,
                            position: Position(line: Int32(number + 1), column: Int32($0 - line.startIndex + 1)))
                    }
                }
            }
            let origins = places(of: "source()").map { TraceStep(role: .origin, location: $0, domain: .main) }
            return places(of: "race").map {
                Fact(
                    kind: .capturedAcrossQueues, family: .coreData, location: $0, declaration: "Store.load",
                    subject: Subject(isContext: false, typeName: "Song", member: "title"), trace: origins)
            }
        }
        let logs = try log.map { [(root + "/log.jsonl", try RuntimeLog(text: Array($0.utf8)))] } ?? []
        return (Gate(project: project, program: program, logs: logs), facts)
    }

    func verdict(_ paths: [String] = ["."], from folder: String = ".", baseline: Baseline? = nil, log: String? = nil)
        throws -> Gate.Verdict
    {
        let (gate, facts) = try gate(paths, from: folder, log: log)
        return gate.judge(facts, baseline: baseline)
    }

    func baseline(_ paths: [String] = ["."], old: Baseline? = nil) throws -> Baseline {
        let (gate, facts) = try gate(paths)
        return try Baseline(text: Array(gate.baseline(accepting: gate.judge(facts).report, old: old).text.utf8))
    }
}

extension Gate.Verdict {
    var places: [String] { report.findings.map { "\($0.finding.location.path):\($0.finding.location.position.line)" } }
}
