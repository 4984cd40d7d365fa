import Foundation
import RaceLintPipeline
import RaceLintWorkspace

/// The source files that are open in the editor.
struct Documents {
    struct Document {
        /// A real path.
        let path: String
        var version: Int?
        fileprivate(set) var bytes: [UInt8]

        var usesCarriageReturns: Bool { bytes.contains(0x0D) }

        /// A position past the end of its line, or of the text, means that end.
        fileprivate func offset(of position: LSP.Position) -> Int {
            func endOfLine(from start: Int) -> Int {
                bytes[start...].firstIndex { $0 == 0x0A || $0 == 0x0D } ?? bytes.count
            }
            var start: Int = 0
            for _ in 0..<max(0, position.line) {
                let end: Int = endOfLine(from: start)
                if end == bytes.count { return end }
                start = end + (bytes[end...].starts(with: [0x0D, 0x0A]) ? 2 : 1)
            }
            return start + position.byteOffset(in: bytes[start..<endOfLine(from: start)])
        }
    }

    /// By URI, as the client spells it.
    private(set) var open: [String: Document] = [:]

    /// By real path.
    var texts: [String: [UInt8]] {
        open.values.reduce(into: [:]) { $0[$1.path] = $1.bytes }
    }

    /// Nil unless it is a `file:` URI. Links are left as they are.
    static func path(of uri: String) -> String? {
        guard let match = uri.wholeMatch(of: #/file:(?://[^/]*)?(/.*)/#.matchingSemantics(.unicodeScalar)) else {
            return nil
        }
        return Paths.resolve(match.1.removingPercentEncoding ?? String(match.1), from: "/")
    }

    /// The file need not exist.
    static func realPath(of uri: String) -> String? {
        path(of: uri).map { FileSystem.realPath($0) ?? Project.real($0, from: "/") }
    }

    func uri(of realPath: String) -> String? { open.filter { $0.value.path == realPath }.keys.min() }

    /// Any other kind of file is read from the disk, once it is saved.
    mutating func add(_ item: LSP.DidOpenParams.Item) {
        guard let path: String = Self.realPath(of: item.uri), SourceFile.isSource(path) else { return }
        open[item.uri] = Document(path: path, version: item.version, bytes: Array(item.text.utf8))
    }

    mutating func change(_ params: LSP.DidChangeParams) {
        guard var document: Document = open[params.textDocument.uri] else { return }
        for change in params.contentChanges {
            let start: Int = change.range.map { document.offset(of: $0.start) } ?? 0
            let end: Int = change.range.map { document.offset(of: $0.end) } ?? document.bytes.count
            document.bytes.replaceSubrange(min(start, end)..<max(start, end), with: change.text.utf8)
        }
        document.version = params.textDocument.version
        open[params.textDocument.uri] = document
    }

    mutating func remove(_ uri: String) { open[uri] = nil }
}
