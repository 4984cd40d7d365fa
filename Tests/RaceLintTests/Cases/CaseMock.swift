import RaceLintProgram

extension AnnotatedCase {
    static let mockPath = "App/Tests/GeneratedMocks.swift"

    /// Adds test support that would change the verdict if production code saw it: a type of the opposite kind under
    /// each type's name, and for each protocol a conformer that uses its arguments on a global queue.
    func mocked() -> AnnotatedCase {
        var lines = ["import CoreData", "import Foundation", "import SwiftData"]
        for file in files where !file.isTestSupport {
            let outline = CaseOutline(file.text)
            for (brace, keyword) in outline.typeBodies.sorted(by: <) where outline.enclosing[brace] == nil {
                lines += outline.mock(keyword: keyword, brace: brace)
            }
        }
        // The case's own tests must go on seeing the real types.
        let target = files.contains(where: \.isTestSupport) ? Target(name: "GeneratedMocks") : files[0].target
        var copy = self
        copy.files.append(CaseFile(path: Self.mockPath, target: target, lines: lines.map { CaseLine(text: $0) }))
        return copy
    }
}

extension CaseOutline {
    fileprivate func mock(keyword: Int, brace: Int) -> [String] {
        let name = self[keyword + 1]
        let header = (max(0, keyword - 3)..<brace).map { self[$0] }
        switch self[keyword] {
        case "extension": return []
        case "protocol": return ["final class Mock\(name): \(name) {"] + witnesses(in: brace) + ["}"]
        case "actor": return ["@MainActor final class \(name) {}"]
        case "class" where header.contains(where: ["Model", "NSManagedObject", "Object"].contains):
            return ["struct \(name): Sendable {}"]
        case "class": return ["actor \(name) {}"]
        default: return ["@Model final class \(name) { init() {} }"]
        }
    }

    private func witnesses(in brace: Int) -> [String] {
        code.indices.filter { enclosing[$0] == brace }.compactMap { start in
            if self[start] == "var" && self[start + 3] == "NSManagedObjectContext" {
                return "var \(self[start + 1]) = NSManagedObjectContext(concurrencyType: .privateQueueConcurrencyType)"
            }
            guard self[start] == "func", let open = parameterLists.filter({ $0 > start }).min(),
                let close = closing[open]
            else { return nil }
            var end = close
            while end + 1 < closing[brace] ?? 0 && !startsLine(end + 1) { end += 1 }
            let colons = (open..<close).filter { self[$0] == ":" && enclosing[$0] == open }
            let uses = zip(colons, colons.dropFirst() + [close]).map { colon, next in
                (colon..<next).contains { self[$0] == "->" } ? "\(self[colon - 1])()" : "print(\(self[colon - 1]))"
            }
            return "\(text(start...end)) { DispatchQueue.global().async { \(uses.joined(separator: "; ")) } }"
        }
    }
}
