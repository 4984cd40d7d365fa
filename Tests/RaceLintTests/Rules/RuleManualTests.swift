import Foundation
import RaceLintRules
import Testing

struct RuleManualTests {
    @Test func manualIsCurrent() throws {
        let file = URL(fileURLWithPath: #filePath).deletingLastPathComponent()
            .appendingPathComponent("../../../docs/rules.md").standardized
        if ProcessInfo.processInfo.environment["RACELINT_UPDATE_DOCS"] == "1" {
            try RuleManual.markdown.write(to: file, atomically: true, encoding: .utf8)
        }
        let isCurrent = try String(contentsOf: file, encoding: .utf8) == RuleManual.markdown
        #expect(isCurrent, "Run RACELINT_UPDATE_DOCS=1 swift test --filter RuleManual")
    }
}
