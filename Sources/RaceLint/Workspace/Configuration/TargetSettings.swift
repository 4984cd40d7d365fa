import RaceLintProgram

/// One entry under `targets` in `rules.yml`. A setting that is nil stays as the project file has it.
package struct TargetSettings: Sendable {
    package static let everyTarget: String = "*"

    package var name: String
    private var base: String
    private var paths: [PathPattern]
    private var isMainActorByDefault: Bool?
    private var isNonsendingByDefault: Bool?
    private var isSwift6: Bool?
    private var isTestSupport: Bool?

    init(_ entry: YAMLNode.Entry, base: String) throws {
        let fields: [String: YAMLNode] = try entry.value.fields([
            "paths", "default-isolation", "nonsending-by-default", "swift-version", "test-support",
        ])
        if entry.key == Self.everyTarget, let node: YAMLNode = fields["paths"] {
            throw node.error("'*' stands for every target, so it takes no paths")
        }
        name = entry.key == Self.everyTarget ? entry.key : Target.moduleName(for: entry.key)
        self.base = base
        paths = try fields["paths"]?.patterns() ?? []
        isMainActorByDefault = try fields["default-isolation"]?.choice(
            ["MainActor": true, "nonisolated": false], noun: "isolation")
        isNonsendingByDefault = try fields["nonsending-by-default"]?.bool()
        isSwift6 = try fields["swift-version"]?.choice(
            ["4": false, "4.2": false, "5": false, "5.0": false, "6": true, "6.0": true], noun: "language mode")
        isTestSupport = try fields["test-support"]?.bool()
    }

    func claims(_ path: String) -> Bool { paths.cover(path, base: base) }

    func apply(to placement: inout TargetMap.Placement) {
        if let isMainActorByDefault: Bool { placement.target.isMainActorByDefault = isMainActorByDefault }
        if let isNonsendingByDefault: Bool { placement.target.isNonsendingByDefault = isNonsendingByDefault }
        if let isSwift6: Bool { placement.target.disablesWrapperIsolation = isSwift6 }
        if let isTestSupport: Bool { placement.isTestSupport = isTestSupport }
    }
}
