import Foundation
import Testing

/// A finished run of another program.
struct Tool {
    private final class Marker {}

    static let productsFolder: URL = {
        let bundle = Bundle(for: Marker.self).bundleURL
        return bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle
    }()

    static let repository = URL(fileURLWithPath: #filePath).appendingPathComponent("../../..").standardized

    let status: Int32
    let trapped: Bool
    let output: String
    let errors: String

    static func fixtures(_ arguments: String..., environment: [String: String] = [:]) async throws -> Tool {
        let products = ["fixtures", "RaceLintFixtures"].map { productsFolder.appendingPathComponent($0).path }
        let command = try #require(products.first(where: FileManager.default.isExecutableFile))
        return try await run([command] + arguments, environment: environment)
    }

    static func scenarios(_ kind: String) async throws -> [(name: String, file: String)] {
        let rows = try await fixtures("--list").output.split(separator: "\n").map { $0.split(separator: "\t") }
        return rows.filter { $0[1] == kind }.map { (String($0[0]), String($0[2])) }
    }

    static func run(_ command: [String], environment: [String: String] = [:]) async throws -> Tool {
        try await withTemporaryFolder { folder in
            let files = ["output", "errors"].map(folder.appendingPathComponent)
            for file in files { try Data().write(to: file) }
            let process = Process()
            process.executableURL = URL(fileURLWithPath: "/usr/bin/env")
            process.arguments = command
            process.environment = ProcessInfo.processInfo.environment
                .filter { !$0.key.hasPrefix("CONCURRENCY_DEBUG") }
                .merging(["SWIFT_BACKTRACE": "enable=no"]) { $1 }.merging(environment) { $1 }
            process.standardOutput = try FileHandle(forWritingTo: files[0])
            process.standardError = try FileHandle(forWritingTo: files[1])
            try await withCheckedThrowingContinuation { (done: CheckedContinuation<Void, any Error>) in
                process.terminationHandler = { _ in done.resume() }
                do { try process.run() } catch { done.resume(throwing: error) }
            }
            let texts = try files.map { try String(contentsOf: $0, encoding: .utf8) }
            return Tool(
                status: process.terminationStatus, trapped: process.terminationReason == .uncaughtSignal,
                output: texts[0], errors: texts[1])
        }
    }

    static func isOnPath(_ name: String) -> Bool {
        (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
            .contains { FileManager.default.isExecutableFile(atPath: "\($0)/\(name)") }
    }

    static var canFindLines: Bool {
        #if os(Linux)
            isOnPath("llvm-symbolizer") || isOnPath("addr2line")
        #else
            false
        #endif
    }
}

func withTemporaryFolder<Result>(_ body: (URL) async throws -> Result) async throws -> Result {
    let folder = FileManager.default.temporaryDirectory.appendingPathComponent("guard-\(UUID().uuidString)")
    try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    defer { try? FileManager.default.removeItem(at: folder) }
    return try await body(folder)
}
