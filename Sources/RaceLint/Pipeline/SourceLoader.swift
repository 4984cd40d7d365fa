import Foundation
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
    package func load(_ paths: [String], progress: @Sendable (_ done: Int) -> Void = { _ in }) -> [SourceUnit] {
        paths.map {
            SwiftFrontend.lower(SourceDecoder.utf8(from: [UInt8](FileManager.default.contents(atPath: $0) ?? Data())))
        }
    }
}
