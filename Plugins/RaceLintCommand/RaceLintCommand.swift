import Foundation
import PackagePlugin

/// `swift package racelint [--target NAME]... [ARGUMENT...]`.
@main
struct RaceLintCommand: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {
        var extractor: ArgumentExtractor = ArgumentExtractor(arguments)
        let chosen: [any Target] = try context.package.targets(named: extractor.extractOption(named: "target"))
        let own: [any Target] = context.package.targets
        let dependencies: ModelDependencies = ModelDependencies(
            among: own.flatMap(\.recursiveTargetDependencies), own: own)
        try run(
            try context.tool(named: "racelint").url, arguments: dependencies.arguments + extractor.remainingArguments,
            targets: chosen.map(\.code), in: context.package.directoryURL, workFolder: context.pluginWorkDirectoryURL)
    }

    private func run(_ tool: URL, arguments: [String], targets: [[URL]], in folder: URL, workFolder: URL) throws {
        let files: [String] = targets.joined().map(\.filePath)
        guard targets.isEmpty || !files.isEmpty else {
            return Diagnostics.warning("the chosen targets have no Swift or Objective-C file")
        }
        let process: Process = Process()
        process.executableURL = tool
        process.arguments = arguments + files
        process.currentDirectoryURL = folder
        // The sandbox forbids writing to the user's cache folder.
        process.environment = ProcessInfo.processInfo.environment.merging(["XDG_CACHE_HOME": workFolder.filePath]) {
            $1
        }
        try process.run()
        process.waitUntilExit()
        switch (process.terminationReason, process.terminationStatus) {
        case (.exit, 0): break
        case (.exit, 1): Diagnostics.error("racelint's findings fail the check")
        case (_, let status): Diagnostics.error("racelint could not do its job (status \(status))")
        }
    }
}

#if canImport(XcodeProjectPlugin)
    import XcodeProjectPlugin

    extension RaceLintCommand: XcodeCommandPlugin {
        func performCommand(context: XcodePluginContext, arguments: [String]) throws {
            var extractor: ArgumentExtractor = ArgumentExtractor(arguments)
            let names: [String] = extractor.extractOption(named: "target")
            let all: [XcodeTarget] = context.xcodeProject.targets
            try run(
                try context.tool(named: "racelint").url,
                arguments: ModelDependencies(among: all.flatMap(\.packageTargets)).arguments
                    + extractor.remainingArguments,
                targets: all.filter { names.contains($0.displayName) }.map(\.inputFiles.code),
                in: context.xcodeProject.directoryURL, workFolder: context.pluginWorkDirectoryURL)
        }
    }
#endif
