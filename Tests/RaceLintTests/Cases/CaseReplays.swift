/// Rewritings of a case that must not change what is found.
extension AnnotatedCase {
    /// Puts comments that look like racy code above and after every line.
    func commented() -> AnnotatedCase {
        var copy = self
        copy.files = files.map { file in
            var lines: [CaseLine] = []
            var source = file.lines.makeIterator()
            for statement in CaseToken.scan(file.text).split(
                omittingEmptySubsequences: false,
                whereSeparator: {
                    $0.kind == .newline
                })
            {
                lines.append(CaseLine(text: "// Task.detached { @MainActor in context.perform { \"naïve"))
                for _ in 0...statement.map(\.text).joined().utf8.count(where: { $0 == 10 }) {
                    lines += source.next().map { [$0] } ?? []
                }
                lines[lines.count - 1].text += " /* } await /* nonisolated */ realm.freeze() */"
            }
            return CaseFile(path: file.path, target: file.target, lines: lines)
        }
        return copy
    }

    /// Gives each top-level declaration a file, in reverse order. A file stays whole if access control needs that.
    func split() -> AnnotatedCase {
        var copy = self
        copy.files = files.flatMap { file -> [CaseFile] in
            let outline = CaseOutline(file.text)
            let words = outline.code.indices.map { outline[$0] }
            let topLevel = outline.code.indices.filter { outline.enclosing[$0] == nil }
            let sharesPrivateNames =
                words.contains("fileprivate") || topLevel.contains { outline[$0] == "private" }
                || (words.contains("private") && words.contains("extension"))
            if sharesPrivateNames || file.path.hasSuffix("main.swift") { return [file] }
            let imports = file.lines.filter { $0.text.hasPrefix("import ") || $0.text.hasPrefix("@testable import ") }
            let starts = [0] + outline.declarationStarts(among: topLevel).dropFirst()
            return zip(starts, starts.dropFirst() + [file.lines.count]).map { start, end in
                CaseFile(
                    path: "\(file.path.dropLast(".swift".count))\(9999 - start).swift", target: file.target,
                    lines: (start == 0 ? [] : imports) + file.lines[start..<end])
            }
        }
        return copy
    }

    /// Adds another case under other names: to the same targets, unless its settings differ.
    func joined(with twin: AnnotatedCase) -> AnnotatedCase {
        let other = twin.renamed(salt: "t")
        var copy = self
        copy.entities += other.entities
        for var file in other.files {
            file.path = "\(file.path.dropLast(".swift".count))Twin.swift"
            if files.contains(where: { $0.target.name == file.target.name && $0.target != file.target }) {
                file.target.name += "Twin"
            }
            copy.files.append(file)
        }
        return copy
    }

    /// One case for each function that takes a closure, with its body taken away, in every `#if` branch.
    func withoutWrapperBodies() -> [AnnotatedCase] {
        files.indices.flatMap { fileIndex in
            let outline = CaseOutline(files[fileIndex].text)
            var removed: [String: [ClosedRange<Int>]] = [:]
            for open in outline.parameterLists {
                guard let close = outline.closing[open], (open...close).contains(where: { outline[$0] == "->" }),
                    let body = outline.body(afterParameters: open)
                else { continue }
                let signature = (open - 1...close).map { outline[$0] }.joined(separator: " ")
                removed[signature, default: []].append(outline.code[body.lowerBound]...outline.code[body.upperBound])
            }
            return removed.sorted { $0.key < $1.key }.map { _, bodies in
                let texts = outline.tokens.enumerated().map { index, token in
                    bodies.contains { $0.contains(index) } ? token.text.filter(\.isNewline) : token.text
                }
                var copy = self
                copy.files[fileIndex] = files[fileIndex].rewritten(texts.joined())
                return copy
            }
        }
    }
}

extension CaseOutline {
    /// The first line of each declaration, with its attributes. An `#if` counts as one declaration.
    fileprivate func declarationStarts(among topLevel: [Int]) -> [Int] {
        let keywords = Self.typeKeywords.union(["extension", "func", "let", "var", "typealias"])
        let openers = keywords.union(["@", "final", "public", "open", "nonisolated", "indirect"])
        var starts: [Int] = []
        var isComplete = true
        var conditionDepth = 0
        for index in topLevel {
            let directive = self[index] == "#" ? self[index + 1] : ""
            if isComplete && conditionDepth == 0 && startsLine(index)
                && (openers.contains(self[index]) || directive == "if")
            {
                starts.append(line(of: index))
                isComplete = false
            }
            conditionDepth += directive == "if" ? 1 : directive == "endif" ? -1 : 0
            if keywords.contains(self[index]) || directive == "endif" { isComplete = true }
        }
        return starts
    }
}
