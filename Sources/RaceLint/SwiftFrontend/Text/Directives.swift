import RaceLintProgram
import SwiftSyntax

extension FileLowering {
    private static let marker: [UInt8] = Array("racelint:".utf8)

    /// The tree tells a comment from a string that looks like one, but is walked only in a file that has the marker.
    func collectDirectives(in tree: SourceFileSyntax) {
        var markers: ArraySlice<Int> = markerOffsets()[...]
        guard !markers.isEmpty else { return }
        for token in tree.tokens(viewMode: .sourceAccurate) {
            guard let next: Int = markers.first else { return }
            let end: Int = token.endPosition.utf8Offset
            guard next < end else { continue }
            collect(token.leadingTrivia, from: token.position.utf8Offset, markers: &markers)
            collect(token.trailingTrivia, from: token.endPositionBeforeTrailingTrivia.utf8Offset, markers: &markers)
            markers = markers.drop { $0 < end }
        }
    }

    private func markerOffsets() -> [Int] {
        let marker: [UInt8] = Self.marker
        let bytes: [UInt8] = text.bytes
        var offsets: [Int] = []
        for end in bytes.indices.dropFirst(marker.count - 1)
        where bytes[end] == UInt8(ascii: ":") && bytes[end - 1] == UInt8(ascii: "t") {
            let start: Int = end + 1 - marker.count
            if bytes[start...end].elementsEqual(marker) { offsets.append(start) }
        }
        return offsets
    }

    private func collect(_ trivia: Trivia, from start: Int, markers: inout ArraySlice<Int>) {
        var offset: Int = start
        for piece in trivia {
            let range: Range<Int> = offset..<offset + piece.sourceLength.utf8Length
            offset = range.upperBound
            markers = markers.drop { $0 < range.lowerBound }
            guard let next: Int = markers.first, next < range.upperBound else { continue }
            let content: Substring
            switch piece {
            case .lineComment(let whole): content = whole.droppingBytes(2)
            case .docLineComment(let whole): content = whole.droppingBytes(3)
            case .blockComment(let whole): content = whole.droppingBytes(2).withoutCommentEnd
            case .docBlockComment(let whole): content = whole.droppingBytes(3).withoutCommentEnd
            default: continue
            }
            unit.directives.append(Comment(text: String(content), position: text.position(at: range.lowerBound)))
        }
    }
}

extension String {
    fileprivate func droppingBytes(_ count: Int) -> Substring { Substring(utf8.dropFirst(count)) }
}

extension Substring {
    fileprivate var withoutCommentEnd: Substring { hasSuffix("*/") ? dropLast(2) : self }
}
