import Foundation
import PackagePlugin

/// Checks a target's files whenever they, a dependency or the settings change.
@main
struct RaceLintPlugin: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let used: [any Target] = target.recursiveTargetDependencies
        let own: Set<String> = Set(context.package.targets.map(\.id))
        let dependencies: ModelDependencies = ModelDependencies(among: used, own: context.package.targets)
        return commands(
            tool: try context.tool(named: "racelint").url, name: target.name, files: target.code,
            dependencies: dependencies,
            otherInputs: used.filter { own.contains($0.id) }.flatMap(\.code)
                + [context.package.directoryURL.appending(path: "Package.swift")]
                + Self.settings(above: target.directoryURL),
            workFolder: context.pluginWorkDirectoryURL, isSwift: target is SwiftSourceModuleTarget)
    }

    private func commands(
        tool: URL, name: String, files: [URL], dependencies: ModelDependencies, otherInputs: [URL], workFolder: URL,
        isSwift: Bool
    ) -> [Command] {
        guard !files.isEmpty else { return [] }
        // A build runs a command only for an output that it needs, and would ship any but a source file as a resource.
        let stamps: [URL] = isSwift ? [workFolder.appending(path: "RaceLintPassed.swift")] : []
        let options: [String] = ["--quiet", "--format", "xcode", "--cache-dir", workFolder.filePath]
        return [
            .buildCommand(
                displayName: "Checking \(name) with racelint", executable: tool,
                arguments: options + stamps.flatMap { ["--stamp", $0.filePath] } + dependencies.arguments
                    + files.map(\.filePath),
                inputFiles: files + otherInputs + dependencies.modules.flatMap(\.code), outputFiles: stamps)
        ]
    }

    /// The nearest `rules.yml` and its baseline. They only decide when to run again; racelint finds them by itself.
    private static func settings(above start: URL) -> [URL] {
        var folder: URL = start.standardizedFileURL
        while true {
            let file: URL = folder.appending(path: "rules.yml")
            if let bytes: Data = try? Data(contentsOf: file) {
                let baseline: URL? = baselinePath(in: String(decoding: bytes, as: UTF8.self)).map {
                    $0.hasPrefix("/") ? URL(filePath: $0) : folder.appending(path: $0)
                }
                return [file, baseline].compactMap { $0 }.filter(exists)
            }
            if folder.pathComponents.count <= 1 || exists(folder.appending(path: ".git")) { return [] }
            folder.deleteLastPathComponent()
        }
    }

    private static func baselinePath(in settings: String) -> String? {
        let key: String = "baseline:"
        let blank: CharacterSet = CharacterSet(charactersIn: " \t\"'\u{FEFF}")
        return settings.split(whereSeparator: \.isNewline).map { $0.trimmingCharacters(in: blank) }
            .first { $0.hasPrefix(key) }
            .map { $0.dropFirst(key.count).components(separatedBy: " #")[0].trimmingCharacters(in: blank) }
            .flatMap { $0.isEmpty ? nil : $0 }
    }

    private static func exists(_ file: URL) -> Bool { FileManager.default.fileExists(atPath: file.filePath) }
}

#if canImport(XcodeProjectPlugin)
    import XcodeProjectPlugin

    extension RaceLintPlugin: XcodeBuildToolPlugin {
        func createBuildCommands(context: XcodePluginContext, target: XcodeTarget) throws -> [Command] {
            let files: [URL] = target.inputFiles.code
            let used: [URL] = target.dependencies.flatMap { dependency -> [URL] in
                guard case .target(let other) = dependency else { return [] }
                return other.inputFiles.code
            }
            return commands(
                tool: try context.tool(named: "racelint").url, name: target.displayName, files: files,
                dependencies: ModelDependencies(among: target.packageTargets),
                otherInputs: used + Self.settings(above: context.xcodeProject.directoryURL),
                workFolder: context.pluginWorkDirectoryURL, isSwift: files.contains { $0.pathExtension == "swift" })
        }
    }
#endif
