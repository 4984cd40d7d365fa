import Foundation
import RaceLintPipeline
import RaceLintProgram
import Testing

/// A load whose child process cannot start shows which files would have gone to libclang.
struct ObjCCachingTests {
    @Test func onlyChangedFilesAreLoweredAgain() throws {
        let bundle = Bundle(for: LoadingFolder.self).bundleURL
        let products = bundle.pathExtension == "xctest" ? bundle.deletingLastPathComponent() : bundle
        let racelint = products.appendingPathComponent("racelint").path
        let folder = try LoadingFolder()
        let paths = [
            try folder.write("A.m", "void a(id x) { [x a]; }".utf8),
            try folder.write("S.swift", "func s() {}".utf8),
            try folder.write("B.m", "void b(id x) { [x b]; }".utf8),
            try folder.write("C.h", "@interface C\n@end".utf8),
        ]
        func load(_ executable: String) -> [SourceUnit] {
            SourceLoader(jobs: 1, cacheFolder: folder.path + "/cache", executable: executable).load(paths)
        }
        func missed() -> [Bool] { load(folder.path + "/absent").map { !$0.problems.isEmpty } }

        #expect(missed() == [true, false, true, true])
        let units = load(racelint)
        #expect(units.map(\.functions.count) == [1, 1, 1, 0])
        #expect(load(folder.path + "/absent") == units)
        try folder.write("B.m", "void b(id x) { [x c]; }".utf8)
        #expect(missed() == [false, false, true, false])
        try folder.write("C.h", "@interface D\n@end".utf8)
        #expect(missed() == [true, false, true, true])
    }
}
