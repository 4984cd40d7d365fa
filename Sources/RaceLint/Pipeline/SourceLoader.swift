import RaceLintObjCFrontend
import RaceLintProgram
import RaceLintSwiftFrontend
import RaceLintWorkspace

/// Reads and lowers files, in parallel and through the cache.
package struct SourceLoader: Sendable {
    package var jobs: Int
    /// Nil switches the cache off.
    package var cacheFolder: String?
    /// The `racelint` program, for work that runs in a child process.
    package var executable: String

    package init(jobs: Int, cacheFolder: String? = nil, executable: String) {
        self.jobs = jobs
        self.cacheFolder = cacheFolder
        self.executable = executable
    }

    /// One unit for each path, in order. A file that cannot be read gives an empty unit with a problem.
    package func load(_ paths: [String], progress: @escaping @Sendable (_ done: Int) -> Void = { _ in }) -> [SourceUnit]
    {
        let isObjectiveC: [Bool] = paths.map { $0.hasSuffix(".m") || $0.hasSuffix(".mm") || $0.hasSuffix(".h") }
        let swiftPaths: [String] = zip(paths, isObjectiveC).filter { !$1 }.map(\.0)
        let otherPaths: [String] = zip(paths, isObjectiveC).filter { $1 }.map(\.0)
        let done: Locked<Int> = Locked(0)
        var swift: ArraySlice<SourceUnit> = Workers.map(count: swiftPaths.count, jobs: jobs) { index in
            defer {
                done.withLock {
                    $0 += 1
                    progress($0)
                }
            }
            do throws(SourceFile.Refusal) {
                return SwiftFrontend.lower(try SourceFile.text(at: swiftPaths[index]))
            } catch {
                return error.unit(.swift)
            }
        }[...]
        var others: ArraySlice<SourceUnit> = []
        if !otherPaths.isEmpty {
            others =
                ObjCFrontend.lower(paths: otherPaths, executable: executable, jobs: jobs) {
                    try? SourceFile.text(at: $0)
                }[...]
            progress(paths.count)
        }
        return isObjectiveC.map { $0 ? others.removeFirst() : swift.removeFirst() }
    }
}
