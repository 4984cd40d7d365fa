/// A patch that `git apply` and `patch -p1` take. It has the files' own bytes, so that it fits whatever their encoding.
package enum UnifiedDiff {
    private static let contextLines: Int = 3

    private struct Line {
        var mark: Character
        var bytes: ArraySlice<UInt8>
    }

    package static func render(path: String, old: [UInt8], new: [UInt8]) -> [UInt8] {
        let merged: [Line] = merge(lines(of: old), lines(of: new))
        var hunks: [Range<Int>] = []
        for index in merged.indices where merged[index].mark != " " {
            let range: Range<Int> = (index - contextLines..<index + contextLines + 1).clamped(to: merged.indices)
            let joins: Bool = hunks.last.map { $0.upperBound >= range.lowerBound } ?? false
            hunks.append((joins ? hunks.removeLast() : range).lowerBound..<range.upperBound)
        }
        var patch: [UInt8] = Array("--- \(label("a/" + path))\n+++ \(label("b/" + path))\n".utf8)
        for hunk in hunks {
            func side(without mark: Character) -> String {
                let count: Int = merged[hunk].count { $0.mark != mark }
                return "\(merged[..<hunk.lowerBound].count { $0.mark != mark } + min(count, 1)),\(count)"
            }
            patch += "@@ -\(side(without: "+")) +\(side(without: "-")) @@\n".utf8
            for line in merged[hunk] {
                patch += Array(line.mark.utf8) + line.bytes
                if line.bytes.last != UInt8(ascii: "\n") { patch += "\n\\ No newline at end of file\n".utf8 }
            }
        }
        return patch
    }

    /// Each with its line end.
    private static func lines(of text: [UInt8]) -> [ArraySlice<UInt8>] {
        text.split(separator: UInt8(ascii: "\n"), omittingEmptySubsequences: false)
            .map { text[$0.startIndex..<min($0.endIndex + 1, text.count)] }.filter { !$0.isEmpty }
    }

    private static func merge(_ old: [ArraySlice<UInt8>], _ new: [ArraySlice<UInt8>]) -> [Line] {
        var (removed, inserted): (Set<Int>, Set<Int>) = ([], [])
        for change in new.difference(from: old) {
            switch change {
            case .remove(let offset, _, _): removed.insert(offset)
            case .insert(let offset, _, _): inserted.insert(offset)
            }
        }
        var merged: [Line] = []
        var (left, right): (Int, Int) = (0, 0)
        while left < old.count || right < new.count {
            let mark: Character = removed.contains(left) ? "-" : inserted.contains(right) ? "+" : " "
            merged.append(Line(mark: mark, bytes: mark == "+" ? new[right] : old[left]))
            if mark != "+" { left += 1 }
            if mark != "-" { right += 1 }
        }
        return merged
    }

    /// An odd name is quoted as git does it. A tab tells `patch` where a name with spaces ends.
    private static func label(_ path: String) -> String {
        func isOdd(_ scalar: Unicode.Scalar) -> Bool {
            scalar.value < 0x20 || "\u{7F}\"\\".unicodeScalars.contains(scalar)
        }
        guard path.unicodeScalars.contains(where: isOdd) else { return path + (path.contains(" ") ? "\t" : "") }
        let escaped: [String] = path.unicodeScalars.map {
            isOdd($0) ? "\\" + ("00" + String($0.value, radix: 8)).suffix(3) : String($0)
        }
        return "\"\(escaped.joined())\""
    }
}
