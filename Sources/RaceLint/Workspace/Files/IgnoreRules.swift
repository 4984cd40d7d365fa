import Foundation

/// The git ignore rules that hold in one folder, read without git.
struct IgnoreRules {
    private struct Line {
        var pattern: PathPattern
        var isNegated: Bool
        /// How many components the folder of its file has.
        var depth: Int
    }

    /// The last line that matches decides.
    private var lines: [Line] = []

    /// What the folders above `folder` say, up to its repository's root. None, if they ignore the folder itself: then
    /// the user has named it on purpose.
    static func inherited(by folder: String, upTo top: String) -> IgnoreRules {
        var rules: IgnoreRules = IgnoreRules()
        var current: String = top
        for name in Paths.components(of: Paths.remainder(of: folder, below: top) ?? "") {
            rules.enter(current, isRepository: current == top, hasIgnoreFile: true)
            current = Paths.join(current, name)
            if rules.ignores(bytes(of: current), isFolder: true) { return IgnoreRules() }
        }
        return rules
    }

    static func bytes(of path: String) -> [[UInt8]] { path.utf8.split(separator: UInt8(ascii: "/")).map(Array.init) }

    mutating func enter(_ folder: String, isRepository: Bool, hasIgnoreFile: Bool) {
        if isRepository {
            lines = []
            add(".git/info/exclude", in: folder)
        }
        if hasIgnoreFile { add(".gitignore", in: folder) }
    }

    /// `path` is the components of an absolute path.
    func ignores(_ path: @autoclosure () -> [[UInt8]], isFolder: Bool) -> Bool {
        if lines.isEmpty { return false }
        let components: [[UInt8]] = path()
        return lines.last { $0.pattern.matches(components[$0.depth...], isFolder: isFolder) }?.isNegated == false
    }

    private mutating func add(_ file: String, in folder: String) {
        guard let text: [UInt8] = try? FileSystem.readText(Paths.join(folder, file)) else { return }
        let depth: Int = Paths.components(of: folder).count
        for var line in text.split(whereSeparator: { $0 == 10 || $0 == 13 }) where line.first != UInt8(ascii: "#") {
            while line.last == UInt8(ascii: " "), line.dropLast().last != UInt8(ascii: "\\") { line.removeLast() }
            let isNegated: Bool = line.first == UInt8(ascii: "!")
            let pattern: String = String(decoding: line.dropFirst(isNegated ? 1 : 0), as: UTF8.self)
            if !pattern.isEmpty {
                lines.append(Line(pattern: PathPattern(pattern), isNegated: isNegated, depth: depth))
            }
        }
    }
}
