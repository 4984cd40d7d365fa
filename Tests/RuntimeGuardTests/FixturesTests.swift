import Foundation
import Testing

struct FixturesTests {
    private func scenarios(_ kind: String) async throws -> [(name: String, file: String)] {
        let rows = try await Tool.fixtures("--list").output.split(separator: "\n").map { $0.split(separator: "\t") }
        return rows.filter { $0[1] == kind }.map { (String($0[0]), String($0[2])) }
    }

    @Test(arguments: ["racy", "safe"])
    func everyFileIsListed(kind: String) async throws {
        let files = try await scenarios(kind).map { URL(fileURLWithPath: $0.file) }
        let folder = try #require(files.first).deletingLastPathComponent()
        #expect(folder.lastPathComponent == kind.capitalized)
        let present = try FileManager.default.contentsOfDirectory(atPath: folder.path).filter { $0.hasSuffix(".swift") }
        #expect(files.map(\.lastPathComponent).sorted() == present.sorted())
    }

    @Test func everyRacyScenarioTraps() async throws {
        for (name, _) in try await scenarios("racy") {
            let run = try await Tool.fixtures(name)
            #expect(run.trapped && run.errors.contains("but it belongs to"), "\(name): \(run.errors)")
        }
    }

    @Test(arguments: ["trap", "redispatch", "report"])
    func noSafeScenarioIsAViolation(mode: String) async throws {
        for (name, _) in try await scenarios("safe") {
            let run = try await Tool.fixtures(name, "-ConcurrencyDebug", mode)
            let isUnproven = mode != "trap" && name == "draft-in-nested-sync" && run.errors.contains("Unproven")
            #expect(run.status == 0 && (run.errors.isEmpty || isUnproven), "\(name): \(run.errors)")
        }
    }

    @Test(arguments: [("refetched-in-other-context", "Shopping\n"), ("deleted-inside-perform", "[\"Reading list\"]\n")])
    func aSaveReachesOtherContexts(name: String, output: String) async throws {
        #expect(try await Tool.fixtures(name).output == output)
    }

    @Test func anUnknownNameIsRefused() async throws {
        let run = try await Tool.fixtures("nothing")
        #expect(run.status == 2 && run.errors.contains("no scenario 'nothing'"))
    }
}
