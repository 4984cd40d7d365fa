import Foundation
import Testing

/// Lints each folder of `Tests/Inputs/MixedApps`. It must give the findings that its `// expect: RULE` comments name.
struct MixedAppTests {
    static let folder = AnnotatedCaseTests.folder.deletingLastPathComponent().appendingPathComponent("MixedApps")

    @Test(arguments: try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { $0.first != "." })
    func findingsMatchTheMarks(app: String) throws {
        let source = Self.folder.appendingPathComponent(app)
        let project = try ScratchProject()
        var expected: [String] = []
        for name in try FileManager.default.contentsOfDirectory(atPath: source.path) where name.first != "." {
            let text = try String(contentsOf: source.appendingPathComponent(name), encoding: .utf8)
            try project.write(name, text)
            for (index, line) in text.components(separatedBy: "\n").enumerated() {
                if let mark = line.firstMatch(of: /\/\/ expect: (\S+)/) {
                    expected.append("\(name):\(index + 1) \(mark.1)")
                }
            }
        }
        let run = try project.run("racelint --no-cache")
        let found = run.output.matches(of: /(?m)^(\S+?:\d+):\d+: (?:error|warning): .* \[(\S+)\]$/)
        #expect(found.map { "\($0.1) \($0.2)" }.sorted() == expected.sorted(), "\(run.output)")
        #expect(run.code == (expected.isEmpty ? 0 : 1))
    }
}
