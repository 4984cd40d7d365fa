import RaceLintProgram
import RaceLintWorkspace

/// Where each of a project's sources stands in its program. That follows from their paths and imports alone.
struct ProgramLayout {
    private let imports: [[Name]]
    /// Sorted by path. `source` is the number in the inventory.
    private let files: [(source: Int, path: String, placement: TargetMap.Placement)]
    private let entities: [Entity]

    /// Each list has an element for each source.
    init(paths: [String], imports: [[Name]], placements: [TargetMap.Placement], entities: [Entity]) {
        (self.imports, self.entities) = (imports, entities)
        files = paths.indices.sorted { paths[$0] < paths[$1] }.map { ($0, paths[$0], placements[$0]) }
    }

    func fits(_ units: [SourceUnit]) -> Bool { units.elementsEqual(imports) { $0.imports == $1 } }

    func program(units: [SourceUnit]) -> Program {
        let placed: [ProgramFile] = files.map { source, path, placement in
            ProgramFile(
                path: path, unit: units[source], target: placement.target, otherTargets: placement.otherTargets,
                isTestSupport: placement.isTestSupport, isInNoTarget: placement.isInNoTarget)
        }
        return Program(files: placed, entities: entities)
    }
}
