/// Arithmetic on `/`-separated paths. It never asks the file system, and works on bytes, as a combining accent after a
/// slash would otherwise hide it.
package enum Paths {
    private static let slash: UInt8 = UInt8(ascii: "/")

    package static func components(of path: String) -> [String] {
        path.utf8.split(separator: slash).map { String(Substring($0)) }
    }

    package static func join(_ folder: String, _ name: String) -> String {
        folder.utf8.last == slash ? folder + name : folder + "/" + name
    }

    /// The absolute path, without `.` and `..`, that `path` means when seen from the absolute `folder`.
    package static func resolve(_ path: String, from folder: String) -> String {
        var kept: [String] = path.utf8.first == slash ? [] : components(of: folder)
        for component in components(of: path) where component != "." {
            if component == ".." { _ = kept.popLast() } else { kept.append(component) }
        }
        return "/" + kept.joined(separator: "/")
    }

    /// The root is its own parent.
    package static func parent(of path: String) -> String {
        guard let last: String.Index = path.utf8.lastIndex(of: slash), last != path.startIndex else { return "/" }
        return String(Substring(path.utf8[..<last]))
    }

    package static func name(of path: String) -> String {
        guard let last: String.Index = path.utf8.lastIndex(of: slash) else { return path }
        return String(Substring(path.utf8[last...].dropFirst()))
    }

    /// The name without its extension.
    package static func stem(of path: String) -> String {
        let whole: String = name(of: path)
        return whole.utf8.lastIndex(of: UInt8(ascii: ".")).map { String(Substring(whole.utf8[..<$0])) } ?? whole
    }

    /// `folder` itself, then each folder above it.
    package static func ancestors(from folder: String) -> some Sequence<String> {
        sequence(first: folder) { $0 == "/" ? nil : parent(of: $0) }
    }

    /// What is left of `path` below `folder`: empty for the folder itself, nil for a path outside it.
    package static func remainder(of path: String, below folder: String) -> String? {
        if folder == "/" { return String(Substring(path.utf8.dropFirst())) }
        guard path.utf8.starts(with: folder.utf8) else { return nil }
        let rest: Substring.UTF8View = path.utf8.dropFirst(folder.utf8.count)
        return rest.isEmpty || rest.first == slash ? String(Substring(rest.dropFirst())) : nil
    }

    package static func isInside(_ path: String, _ folder: String) -> Bool {
        remainder(of: path, below: folder) != nil
    }

    /// How to reach `path` from `folder`. Both are absolute.
    package static func relative(_ path: String, to folder: String) -> String {
        var steps: String = ""
        for ancestor in ancestors(from: folder) {
            if let rest: String = remainder(of: path, below: ancestor) {
                return !rest.isEmpty ? steps + rest : steps.isEmpty ? "." : String(steps.dropLast())
            }
            steps += "../"
        }
        return path
    }
}
