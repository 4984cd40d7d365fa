/// Arithmetic on `/`-separated paths. It never asks the file system, and works on bytes, as a combining accent after a
/// slash would otherwise hide it.
package enum Paths {
    private static let slash: UInt8 = UInt8(ascii: "/")

    /// Indexing a `String` is many times slower, and a large project has tens of thousands of paths.
    private static func withBytes<Result>(of path: String, _ body: (UnsafeBufferPointer<UInt8>) -> Result) -> Result {
        var text: String = path
        return text.withUTF8(body)
    }

    private static func string(_ bytes: Slice<UnsafeBufferPointer<UInt8>>) -> String {
        String(decoding: UnsafeBufferPointer(rebasing: bytes), as: UTF8.self)
    }

    package static func components(of path: String) -> [String] {
        withBytes(of: path) { $0.split(separator: slash).map(string) }
    }

    package static func join(_ folder: String, _ name: String) -> String {
        folder.utf8.last == slash ? folder + name : folder + "/" + name
    }

    /// The absolute path, without `.` and `..`, that `path` means when seen from the absolute `folder`.
    package static func resolve(_ path: String, from folder: String) -> String {
        var result: [UInt8] = path.utf8.first == slash || folder == "/" ? [] : withBytes(of: folder) { Array($0) }
        withBytes(of: path) { bytes in
            for component in bytes.split(separator: slash) {
                if component.count > 2 || component.contains(where: { $0 != UInt8(ascii: ".") }) {
                    result.append(slash)
                    result += UnsafeBufferPointer(rebasing: component)
                } else if component.count == 2 {
                    result.removeSubrange((result.lastIndex(of: slash) ?? 0)...)
                }
            }
        }
        return result.isEmpty ? "/" : String(decoding: result, as: UTF8.self)
    }

    /// The root is its own parent.
    package static func parent(of path: String) -> String {
        withBytes(of: path) { bytes in bytes.lastIndex(of: slash).flatMap { $0 > 0 ? string(bytes[..<$0]) : nil } ?? "/"
        }
    }

    package static func name(of path: String) -> String {
        withBytes(of: path) { bytes in bytes.lastIndex(of: slash).map { string(bytes[($0 + 1)...]) } ?? path }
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
        isInside(path, folder)
            ? withBytes(of: path) { string($0.dropFirst(folder == "/" ? 1 : folder.utf8.count + 1)) } : nil
    }

    /// Also true of the folder itself.
    package static func isInside(_ path: String, _ folder: String) -> Bool {
        withBytes(of: path) { path in
            withBytes(of: folder) { folder in
                path.starts(with: folder)
                    && (folder.count == 1 || path.count == folder.count || path[folder.count] == slash)
            }
        }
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
