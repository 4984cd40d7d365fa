import Foundation
import RaceLintProgram

package enum ObjCFrontend {
    static let secondsPerFile: Int = 30
    static let bytesPerFile: Int = 8 << 20

    struct Settings {
        var executable: String
        var jobs: Int
        var environment: [String: String] = ProcessInfo.processInfo.environment
        var secondsPerFile: Int = ObjCFrontend.secondsPerFile
    }

    /// Serves as the child process if `arguments` ask for that, and then never returns.
    package static func serveIfAsked(arguments: [String]) {
        if arguments.count <= 2, arguments.last == ChildServer.argument { ChildServer.run() }
    }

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
        lower(paths: paths, settings: Settings(executable: executable, jobs: jobs), read: read)
    }

    static func lower(paths: [String], settings: Settings, read: (String) -> [UInt8]?) -> [SourceUnit] {
        var units: [SourceUnit] = paths.map { _ in SourceUnit(language: .objectiveC) }
        var files: [(path: String, text: [UInt8])] = paths.map { ($0, []) }
        var wanted: [Int] = []
        for (index, path) in paths.enumerated() {
            guard let text: [UInt8] = read(path) else {
                units[index] = .unchecked(because: "the file could not be read")
                continue
            }
            if text.count <= bytesPerFile { files[index].text = text }
            guard SourceSet.needsParsing(path: path, text: text) else { continue }
            if text.count <= bytesPerFile {
                wanted.append(index)
            } else {
                units[index] = .unchecked(because: "the file is larger than \(bytesPerFile >> 20) MB")
            }
        }
        for (index, unit) in ChildPool(settings: settings, files: files, wanted: wanted).run() { units[index] = unit }
        return units
    }
}

extension SourceUnit {
    static func unchecked(because message: String) -> SourceUnit {
        SourceUnit(language: .objectiveC, problems: [SourceProblem(message: message, position: .start)])
    }
}
