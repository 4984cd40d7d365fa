import RaceLintProgram
import RaceLintSwiftFrontend

/// Tells from a Swift file's bytes, without parsing, whether it can matter.
package struct NameScan: Sendable {
    package struct Outcome: Hashable, Sendable {
        /// One of the names is a whole word of the file, be that in code, a string or a comment.
        package var mentionsName: Bool
        /// Brackets, strings and comments all close, and the file is within the limits.
        package var isBalanced: Bool

        package init(mentionsName: Bool, isBalanced: Bool) {
            self.mentionsName = mentionsName
            self.isBalanced = isBalanced
        }
    }

    private let names: Set<Name>
    /// Has the bit for the end of each name's hash, which spares most words the lookup in `names`.
    private let filter: [UInt64]

    package init(names: Set<Name>) {
        var filter: [UInt64] = Array(repeating: 0, count: 1024)
        for name in names { filter[Self.filterIndex(name)] |= 1 &<< name.bits }
        self.names = names
        self.filter = filter
    }

    /// One outcome for each path, in order. A file that cannot be read counts as not balanced.
    package func scan(paths: [String], jobs: Int) -> [Outcome] {
        Workers.mapBatches(of: paths, jobs: jobs) { batch in
            batch.map {
                (try? SourceFile.text(at: $0).get()).map(scan) ?? Outcome(mentionsName: false, isBalanced: false)
            }
        }
    }

    /// `text` is as `SourceDecoder` gives it.
    package func scan(_ text: [UInt8]) -> Outcome {
        Outcome(mentionsName: mentionsName(text), isBalanced: SourceShape(of: text) == .balanced)
    }

    /// `$song` and `_song` mention `song`.
    package func mentionsName(_ text: [UInt8]) -> Bool {
        text.withUnsafeBufferPointer { bytes in
            func isListed(_ range: Range<Int>) -> Bool {
                let name: Name = Name(word: UnsafeBufferPointer(rebasing: bytes[range]))
                return filter[Self.filterIndex(name)] & 1 &<< name.bits != 0 && names.contains(name)
            }
            var end: Int = 0
            while end < bytes.count {
                let start: Int = end
                while end < bytes.count, bytes[end].isPartOfWord { end += 1 }
                if end > start {
                    if isListed(start..<end) { return true }
                    if bytes[start] == UInt8(ascii: "_"), isListed(start + 1..<end) { return true }
                }
                end += 1
            }
            return false
        }
    }

    private static func filterIndex(_ name: Name) -> Int { Int(name.bits >> 6 & 1023) }
}
