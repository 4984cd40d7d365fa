import Foundation
import PackagePlugin

/// Checks a target's files whenever they, a dependency or the settings change.
@main
struct RaceLintPlugin: BuildToolPlugin {
    func createBuildCommands(context: PluginContext, target: any Target) throws -> [Command] {
        let root: URL = context.package.directoryURL
        let used: [any Target] = target.recursiveTargetDependencies
        let own: Set<String> = Set(context.package.targets.map(\.id))
        let dependencies: ModelDependencies = ModelDependencies(among: used, own: context.package.targets)
        return commands(
            tool: try context.tool(named: "racelint").url, name: target.name, files: target.code,
            dependencies: dependencies,
            otherInputs: used.filter { own.contains($0.id) }.flatMap(\.code)
                + [root, root.appending(path: "Package.swift")]
                + SettingsFiles(above: target.directoryURL).lastingInputs(in: context.pluginWorkDirectoryURL),
            otherOptions: ["--link-settings", context.pluginWorkDirectoryURL.filePath],
            workFolder: context.pluginWorkDirectoryURL, isSwift: target is SwiftSourceModuleTarget)
    }

    private func commands(
        tool: URL, name: String, files: [URL], dependencies: ModelDependencies, otherInputs: [URL],
        otherOptions: [String] = [], workFolder: URL, isSwift: Bool
    ) -> [Command] {
        guard !files.isEmpty else { return [] }
        // A build runs a command only for an output that it needs, and would ship any but a source file as a resource.
        let stamps: [URL] = isSwift ? [workFolder.appending(path: "RaceLintPassed.swift")] : []
        let inputs: [URL] = files + otherInputs + dependencies.modules.flatMap(\.code)
        let options: [String] = ["--quiet", "--format", "xcode", "--cache-dir", workFolder.filePath] + otherOptions
        return [
            .buildCommand(
                displayName: "Checking \(name) with racelint", executable: tool,
                arguments: options + stamps.flatMap { ["--stamp", $0.filePath] } + dependencies.arguments
                    + files.map(\.filePath),
                inputFiles: Set(inputs.map(\.standardizedFileURL.path)).sorted().map { URL(filePath: $0) },
                outputFiles: stamps)
        ]
    }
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
                otherInputs: used + SettingsFiles(above: context.xcodeProject.directoryURL).files,
                workFolder: context.pluginWorkDirectoryURL, isSwift: files.contains { $0.pathExtension == "swift" })
        }
    }
#endif
