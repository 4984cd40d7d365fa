import RaceLintProgram

/// Says which target each file is in.
package struct TargetMap {
    private let root: String

    package init(inventory: Inventory) { root = inventory.root }

    package func place(_ file: SourceFile, imports: [Name]) -> (target: Target, isTestSupport: Bool) {
        let folder: String = Paths.parent(of: file.path)
        let name: String = FolderConventions.targetName(
            folders: Paths.components(of: Paths.remainder(of: folder, below: root) ?? ""), project: Paths.name(of: root)
        )
        let isTestSupport: Bool =
            FolderConventions.importsTestModule(imports)
            || FolderConventions.isTestSupport(fileStem: Paths.stem(of: file.path))
            || FolderConventions.isTestSupport(
                folders: Paths.components(of: Paths.remainder(of: folder, below: file.anchor) ?? ""))
        return (Target(name: name), isTestSupport)
    }
}
