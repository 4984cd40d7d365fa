import Foundation
import RaceLintAnalysis
import RaceLintObjCFrontend
import RaceLintProgram
import RaceLintReporting
import RaceLintRules
import RaceLintWorkspace

package enum Linter {
    /// Does a child process's work and exits, if that is what `arguments` ask for.
    package static func serveIfAsked(arguments: [String]) { ObjCFrontend.serveIfAsked(arguments: arguments) }

    package static func findings(paths: [String], loader: SourceLoader) throws -> [Finding] {
        let folder: String = FileSystem.workingFolder
        let inventory: Inventory = Inventory(
            paths: try Inventory.locate(paths, workingFolder: folder), workingFolder: folder)
        let targets: TargetMap = TargetMap(inventory: inventory)
        let shown: [String] = inventory.sources.map { Paths.relative($0.path, to: folder) }
        let units: [SourceUnit] = loader.load(shown)
        let places: [TargetMap.Placement] = targets.place(inventory.sources, imports: units.map(\.imports))
        let files: [ProgramFile] = units.indices.map {
            let place: TargetMap.Placement = places[$0]
            return ProgramFile(
                path: shown[$0], unit: units[$0], target: place.target, isTestSupport: place.isTestSupport)
        }
        let reported: Set<String> = Set(shown.indices.filter { inventory.sources[$0].isReported }.map { shown[$0] })
        let facts: [Fact] = Analyzer.analyze(
            Program(files: files.sorted { $0.path < $1.path }, entities: DataModel.entities(in: inventory).entities)
        ).facts
        let problems: [Finding] = files.flatMap { file in
            file.unit.problems.map { RuleCatalog.unparsedSource($0, path: file.path) }
        }
        return (facts.map(RuleCatalog.finding) + problems).filter { reported.contains($0.location.path) }
            .sorted { ($0.location, $0.rule, $0.message) < ($1.location, $1.rule, $1.message) }
    }
}
