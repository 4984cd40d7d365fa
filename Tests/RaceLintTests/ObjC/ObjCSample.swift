import Foundation
import RaceLintProgram
import Testing

@testable import RaceLintObjCFrontend

/// Lowers Objective-C inside the test process.
enum ObjCSample {
    static let inputs = URL(fileURLWithPath: #filePath).deletingLastPathComponent().deletingLastPathComponent()
        .deletingLastPathComponent().appendingPathComponent("Inputs/ObjC")

    static func input(_ name: String) throws -> String {
        try String(contentsOf: inputs.appendingPathComponent(name), encoding: .utf8)
    }

    /// Lowers the first of the files. A test's own thread has too small a stack for deeply nested code.
    static func lower(_ files: [(path: String, bytes: [UInt8])]) throws -> LoweredFile {
        nonisolated(unsafe) var result: Result<LoweredFile, any Error>?
        let isDone = DispatchSemaphore(value: 0)
        let thread = Thread {
            result = Result {
                let clang =
                    try ClangLibrary.open(environment: ProcessInfo.processInfo.environment)
                let sources = SourceSet(paths: files.map(\.path), texts: files.map(\.bytes))
                return try FileLowering(clang: clang, sources: sources).lower(0)
            }
            isDone.signal()
        }
        thread.stackSize = 64 << 20
        thread.start()
        isDone.wait()
        return try #require(result).get()
    }

    static func lower(_ text: String, as path: String = "A.m", beside: [String: String] = [:]) throws -> LoweredFile {
        try lower([(path, Array(text.utf8))] + beside.sorted { $0.key < $1.key }.map { ($0.key, Array($0.value.utf8)) })
    }

    /// Expects that nothing is lost.
    static func declarations(_ text: String, as path: String = "A.m", beside: [String: String] = [:]) throws -> [String]
    {
        let unit = try lower(text, as: path, beside: beside).unit
        #expect(unit.problems == [])
        return ObjCPrinter(unit: unit).declarations
    }

    /// The statements, as the body of a method of `Store` with some parameters to use.
    static func code(_ statements: String, after heading: String = "@interface Store : NSObject @end") throws -> String
    {
        let text = """
            \(heading)
            @implementation Store
            - (void)run:(Dog *)dog context:(NSManagedObjectContext *)context realm:(RLMRealm *)realm
                queue:(dispatch_queue_t)queue list:(NSMutableArray *)list any:(id)x {
            \(statements)
            }
            @end
            """
        let unit = try lower(text).unit
        #expect(unit.problems == [])
        return ObjCPrinter(unit: unit).code(try #require(unit.functions.last { $0.name == "run" }?.body))
    }
}
