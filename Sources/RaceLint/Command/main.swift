import Foundation
import RaceLintPipeline
import RaceLintReporting
import RaceLintRules
import RaceLintWorkspace

Linter.serveIfAsked(arguments: CommandLine.arguments)
var rest: ArraySlice<String> = CommandLine.arguments.dropFirst()
var loader: SourceLoader = SourceLoader(
    jobs: ProcessInfo.processInfo.activeProcessorCount,
    executable: Bundle.main.executablePath ?? CommandLine.arguments[0])
var paths: [String] = []
var isJSON: Bool = false
do {
    while let argument: String = rest.popFirst() {
        switch argument {
        case "--format": isJSON = rest.popFirst() == "json"
        case "--cache-dir": loader.cacheFolder = rest.popFirst()
        case "--no-cache": loader.cacheFolder = nil
        case "--jobs": loader.jobs = max(1, rest.popFirst().flatMap { Int($0) } ?? 1)
        default: paths.append(argument)
        }
    }
    let findings: [Finding] = try Linter.findings(paths: paths.isEmpty ? ["."] : paths, loader: loader)
    if isJSON { print(JSONFormat.render(findings), terminator: "") }
    for finding in findings where !isJSON {
        let place: String =
            "\(finding.location.path):\(finding.location.position.line):\(finding.location.position.column)"
        print("\(place): \(finding.severity): \(finding.message) [\(finding.rule)]")
        for note in finding.notes {
            print(
                "\(note.location.path):\(note.location.position.line):\(note.location.position.column): note: \(note.message)"
            )
        }
    }
    exit(findings.contains { $0.severity == .error } ? 1 : 0)
} catch {
    FileHandle.standardError.write(Data("racelint: error: \(error)\n".utf8))
    exit(2)
}
