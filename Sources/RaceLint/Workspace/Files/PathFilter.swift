/// The `include` and `exclude` keys of `rules.yml`.
package struct PathFilter: Sendable {
    /// The folder that the patterns start from.
    package var base: String
    /// Empty means everything.
    package var include: [PathPattern] = []
    package var exclude: [PathPattern] = []

    package init(base: String = "/") { self.base = base }

    func excludes(_ path: String, isFolder: Bool) -> Bool {
        exclude.cover(path, base: base, isFolder: isFolder)
    }

    /// For a folder: whether anything in it could be included.
    func includes(_ path: String, isFolder: Bool) -> Bool {
        guard !include.isEmpty, let relative: String = Paths.remainder(of: path, below: base) else { return true }
        return include.contains { isFolder ? $0.reaches(into: relative) : $0.covers(relative) }
    }

    /// A folder that the user names is checked, even if it is excluded.
    func admitting(_ folder: String) -> PathFilter {
        var filter: PathFilter = self
        guard let relative: String = Paths.remainder(of: folder, below: base) else { return filter }
        filter.exclude.removeAll { $0.covers(relative, isFolder: true) }
        return filter
    }
}
