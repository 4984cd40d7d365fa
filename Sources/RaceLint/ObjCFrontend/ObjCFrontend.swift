import RaceLintProgram

package enum ObjCFrontend {
    /// Serves as the child process if `arguments` ask for that, and then never returns.
    package static func serveIfAsked(arguments: [String]) {}

    /// Lowers `.m`, `.mm` and `.h` files, in the order given.
    ///
    /// - Parameters:
    ///   - paths: Every Objective-C file of the program; headers are found among them by name.
    ///   - executable: A program that calls `serveIfAsked` at its start.
    ///   - jobs: How many child processes may run at once.
    ///   - read: Gives a file's text as UTF-8 without a byte order mark.
    /// - Returns: One unit for each path.
    package static func lower(
        paths: [String], executable: String, jobs: Int, read: @Sendable (String) -> [UInt8]?
    ) -> [SourceUnit] {
        paths.map { _ in SourceUnit(language: .objectiveC) }
    }
}
