import RaceLintSwiftFrontend
import RaceLintWorkspace

/// A file as it was saved. Edits to its decoded text are made in its own encoding and line ends, and leave all other
/// bytes alone.
package struct SavedText {
    private enum Encoding: CaseIterable {
        /// A byte that is not UTF-8 is Latin-1.
        case utf8
        case utf16LittleEndian, utf16BigEndian

        func bytes(of text: String) -> [UInt8] {
            if self == .utf8 { return Array(text.utf8) }
            return text.utf16.map { self == .utf16BigEndian ? $0 : $0.byteSwapped }.flatMap {
                [UInt8($0 >> 8), UInt8($0 & 0xFF)]
            }
        }
    }

    let bytes: [UInt8]
    package let text: [UInt8]

    package init(_ bytes: [UInt8]) {
        self.bytes = bytes
        text = SourceDecoder.utf8(from: bytes)
    }

    /// Nil if the result would not decode to the edited text.
    package func applying(_ edits: [TextEdit]) -> [UInt8]? {
        let expected: [UInt8] = edits.applied(to: text)
        return Encoding.allCases.lazy.compactMap { applying(edits, as: $0) }.first {
            SourceDecoder.utf8(from: $0) == expected
        }
    }

    private func applying(_ edits: [TextEdit], as encoding: Encoding) -> [UInt8]? {
        guard let offsets: [Int] = savedOffsets(as: encoding) else { return nil }
        var result: [UInt8] = []
        var copied: Int = 0
        for edit in edits.inTextOrder {
            let newline: Int? =
                text[edit.range.lowerBound...].firstIndex(of: UInt8(ascii: "\n"))
                ?? text.lastIndex(of: UInt8(ascii: "\n"))
            let lineEnd: [UInt8] =
                newline.map { Array(bytes[offsets[$0]..<offsets[$0 + 1]]) } ?? encoding.bytes(of: "\n")
            result += bytes[copied..<offsets[edit.range.lowerBound]]
            result += edit.replacement.split(separator: "\n", omittingEmptySubsequences: false)
                .map { encoding.bytes(of: String($0)) }.joined(separator: lineEnd)
            copied = offsets[edit.range.upperBound]
        }
        return result + bytes[copied...]
    }

    /// For each offset of the text, and for its end, the offset in the file. Nil if that is not the encoding.
    private func savedOffsets(as encoding: Encoding) -> [Int]? {
        let mark: [UInt8] = encoding.bytes(of: "\u{FEFF}")
        let lineEnds: [[UInt8]] = ["\r\n", "\r", "\n"].map(encoding.bytes)
        var offset: Int = bytes.starts(with: mark) ? mark.count : 0
        var offsets: [Int] = []
        for scalar in String(decoding: text, as: UTF8.self).unicodeScalars {
            offsets += repeatElement(offset, count: UTF8.width(scalar))
            let latin1: [[UInt8]] = encoding == .utf8 && scalar.value < 256 ? [[UInt8(scalar.value)]] : []
            let forms: [[UInt8]] = scalar == "\n" ? lineEnds : [encoding.bytes(of: String(scalar))] + latin1
            guard let form: [UInt8] = forms.first(where: { bytes[offset...].starts(with: $0) }) else { return nil }
            offset += form.count
        }
        return offsets + [offset]
    }
}
