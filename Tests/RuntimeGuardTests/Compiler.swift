import Foundation

/// `swiftc`, set up to use the library as this build left it. That is far quicker than building another package.
enum Compiler {
    private static let build = Tool.productsFolder.path
    private static let plugin = "\(build)/RuntimeGuardMacros-tool"
    private static let shim = "\(build)/RuntimeGuardShim.build/module.modulemap"
    private static let fixturesObjects = "\(build)/fixtures.product/Objects.LinkFileList"

    static let isAvailable =
        Tool.isOnPath("swiftc") && [plugin, shim, fixturesObjects].allSatisfy(FileManager.default.fileExists)

    static func run(_ arguments: [String]) async throws -> Tool {
        try await Tool.run(
            [
                "swiftc", "-parse-as-library", "-diagnostic-style", "llvm", "-I", "\(build)/Modules", "-Xcc",
                "-fmodule-map-file=\(shim)", "-load-plugin-executable", "\(plugin)#RuntimeGuardMacros",
            ] + arguments)
    }

    /// The library's object files, with the runtimes that they need if this build is instrumented.
    static func linkArguments() throws -> [String] {
        let objects = try String(contentsOfFile: fixturesObjects, encoding: .utf8).split(separator: "\n")
            .map { $0.trimmingCharacters(in: ["'"]) }
            .filter { URL(fileURLWithPath: $0).deletingLastPathComponent().lastPathComponent.hasPrefix("RuntimeGuard") }
        let process = dlopen(nil, RTLD_NOW)
        let sanitizers = ["__tsan_init": "-sanitize=thread", "__asan_init": "-sanitize=address"]
        let hasCoverage = ProcessInfo.processInfo.environment["LLVM_PROFILE_FILE"] != nil
        return objects + sanitizers.filter { dlsym(process, $0.key) != nil }.values
            + (hasCoverage ? ["-profile-generate"] : [])
    }
}
