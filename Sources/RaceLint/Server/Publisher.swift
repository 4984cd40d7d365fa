import RaceLintPipeline
import RaceLintWorkspace

/// Tells the client what has changed since it was last told.
struct Publisher {
    private let connection: Connection
    private var published: [String: [LSP.Diagnostic]] = [:]
    private var messages: Set<String> = []
    /// The URIs that were opened or edited. Each gets an answer for its new version, even an unchanged one.
    var edited: Set<String> = []

    init(connection: Connection) { self.connection = connection }

    /// Of two folders that report on one file, the later wins.
    mutating func publish(_ folders: [Folder], documents: Documents) {
        var diagnostics: [String: [LSP.Diagnostic]] = [:]
        let told: Set<String> = messages
        messages = []
        func tell(_ message: String, _ level: LSP.Level, by method: String) {
            guard messages.insert(message).inserted, !told.contains(message) else { return }
            connection.notify(method, LSP.MessageParams(type: level, message: "racelint: \(message)"))
        }
        for folder in folders {
            guard let outcome: Result<Snapshot, any Error> = folder.outcome else { continue }
            switch outcome {
            case .success(let snapshot):
                diagnostics.merge(Translator(snapshot: snapshot, folder: folder, documents: documents).diagnostics()) {
                    $1
                }
                for notice in snapshot.project.notices {
                    tell("\(notice.path): \(notice.message)", .warning, by: "window/logMessage")
                }
            case .failure(let error as LocatedError):
                let path: String = Paths.resolve(error.location.path, from: folder.resident.request.workingFolder)
                diagnostics[folder.uri(of: path, documents: documents)] = [Self.diagnostic(for: error)]
                tell("\(error.location.text): \(error.message)", .error, by: "window/showMessage")
            case .failure(let error):
                tell("\(error)", .error, by: "window/showMessage")
            }
        }
        for uri in edited.union(published.keys).union(diagnostics.keys).sorted()
        where edited.contains(uri) || diagnostics[uri] != published[uri] {
            connection.notify(
                "textDocument/publishDiagnostics",
                LSP.PublishDiagnosticsParams(
                    uri: uri, version: documents.open[uri]?.version, diagnostics: diagnostics[uri] ?? []))
        }
        (published, edited) = (diagnostics, [])
    }

    /// It covers its whole line.
    private static func diagnostic(for error: LocatedError) -> LSP.Diagnostic {
        let line: Int = max(0, Int(error.location.position.line) - 1)
        return LSP.Diagnostic(
            range: LSP.Range(
                start: LSP.Position(line: line, character: 0), end: LSP.Position(line: line + 1, character: 0)),
            severity: .error, code: nil, message: error.message, relatedInformation: [])
    }
}
