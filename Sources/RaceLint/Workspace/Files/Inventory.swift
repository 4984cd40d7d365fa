package struct FoundFile: Sendable {
    /// Absolute.
    package var path: String
    /// False for a file that is only read to understand the files that the user named.
    package var isReported: Bool
    /// Only the names of folders below this one say anything about the file.
    package var anchor: String
    /// The root of its project, or else the folder that was named.
    package var root: String
}

/// The files of one run. All paths are absolute, and each list is sorted.
package struct Inventory: Sendable {
    /// The project of the first path named.
    package var root: String
    package var sources: [FoundFile]
    package var manifests: [String]
    package var xcodeProjects: [String]
    package var dataModels: [FoundFile]
    package var notices: [Notice]

    /// Where the paths of a command line really are.
    package static func locate(_ paths: [String], workingFolder: String) throws(WorkspaceError) -> [String] {
        try paths.map { (path: String) throws(WorkspaceError) -> String in
            let absolute: String = path.hasPrefix("/") ? path : Paths.join(workingFolder, path)
            guard !path.isEmpty else { throw WorkspaceError("a path is empty") }
            guard let real: String = FileSystem.realPath(absolute) else {
                throw WorkspaceError("\(path): \(FileSystem.lastError)")
            }
            return real
        }
    }

    /// `paths` and `dependencies` come from `locate`. The dependencies' folders are read, but not reported.
    package init(
        paths: [String], dependencies: [String] = [], workingFolder: String, filter: PathFilter = PathFilter()
    ) {
        let folders: [String] = paths.filter { FileSystem.kind(of: $0) == .folder }.sorted()
        var roots: [String: String?] = [:]
        func project(of folder: String) -> String? {
            if let known: String? = roots[folder] { return known }
            let found: String? = ProjectRoot.containing(folder, workingFolder: workingFolder)
            roots[folder] = found
            return found
        }
        func anchor(_ folder: String, for path: String) -> String {
            Paths.isInside(path, workingFolder) && Paths.isInside(workingFolder, folder) ? workingFolder : folder
        }

        var walker: FolderWalker = FolderWalker()
        var found: [String: FoundFile] = [:]
        var skipped: [Notice] = []
        for folder in folders {
            let root: String = project(of: folder) ?? folder
            let base: String = root == folder && project(of: folder) != nil ? folder : Paths.parent(of: folder)
            for path in walker.walk(folder, root: root, filter: filter.admitting(folder)) {
                found[path] = FoundFile(path: path, isReported: true, anchor: anchor(base, for: path), root: root)
            }
        }
        let namedProblems: Int = walker.notices.count
        var wholeProjects: Set<String> = []
        for file in Set(paths).subtracting(folders).sorted() where found[file] == nil {
            let root: String? = project(of: Paths.parent(of: file))
            let base: String = root ?? Paths.parent(of: file)
            if !FolderWalker.isSource(file) {
                skipped.append(Notice(path: file, message: "skipped, as it is not Swift or Objective-C program source"))
            } else if Self.admits(file, below: base, filter: filter) {
                found[file] = FoundFile(path: file, isReported: true, anchor: anchor(base, for: file), root: base)
                if let root: String { wholeProjects.insert(root) }
            }
        }
        for root in Set(roots.values.compactMap { $0 }).sorted() {
            let rest: [String] = walker.walk(root, root: root, filter: filter.admitting(root))
            for path in rest where wholeProjects.contains(root) && found[path] == nil {
                found[path] = FoundFile(path: path, isReported: false, anchor: anchor(root, for: path), root: root)
            }
        }
        // A walker of their own, as they may lie in a folder that was passed over, such as `.build`.
        var outside: FolderWalker = FolderWalker()
        for folder in dependencies.sorted() {
            let root: String = ProjectRoot.nearest(to: folder) ?? folder
            for path in outside.walk(folder, root: root, filter: PathFilter()) where found[path] == nil {
                found[path] = FoundFile(path: path, isReported: false, anchor: folder, root: root)
            }
        }
        let outsideManifests: [String] = dependencies.compactMap(ProjectRoot.nearest(to:))
            .map { Paths.join($0, "Package.swift") }.filter { FileSystem.kind(of: $0) == .file }

        let first: String = paths.first ?? workingFolder
        let start: String = folders.contains(first) ? first : Paths.parent(of: first)
        root = project(of: start) ?? (Paths.isInside(start, workingFolder) ? workingFolder : start)
        sources = found.values.sorted { $0.path < $1.path }
        manifests = Set(walker.manifests + outside.manifests + outsideManifests).sorted()
        xcodeProjects = walker.xcodeProjects.sorted()
        dataModels = Set(walker.dataModels + outside.dataModels).sorted().map { [root] path in
            let base: String = (dependencies + folders).last { Paths.isInside(path, $0) } ?? root
            return FoundFile(path: path, isReported: false, anchor: anchor(base, for: path), root: root)
        }
        notices = (walker.notices.prefix(wholeProjects.isEmpty ? namedProblems : .max) + outside.notices + skipped)
            .sorted {
                $0.path < $1.path
            }
    }

    /// A hook names every changed file, so the exclusions hold for named files too.
    private static func admits(_ file: String, below root: String, filter: PathFilter) -> Bool {
        !filter.excludes(file, isFolder: false) && filter.includes(file, isFolder: false)
            && FolderWalker.skippedFolders.isDisjoint(with: Paths.components(of: Paths.relative(file, to: root)))
    }
}
