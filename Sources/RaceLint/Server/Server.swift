import Foundation
import RaceLintPipeline
import RaceLintReporting
import RaceLintThreads
import RaceLintWorkspace

/// The Language Server Protocol. One thread takes the messages in order, and analyses when they pause.
package final class Server {
    private enum Phase { case starting, running, shutDown }

    /// Edits that follow each other faster than this are analysed as one.
    private static let typingPause: DispatchTimeInterval = .milliseconds(15)
    /// This long after a draft is published, the whole analysis runs to confirm it.
    private static let draftLifetime: DispatchTimeInterval = .milliseconds(300)

    private let connection: Connection = Connection()
    private let template: ProjectRequest
    private let loader: SourceLoader
    private var publisher: Publisher
    private var phase: Phase = .starting
    private var documents: Documents = Documents()
    /// The outer come first.
    private var folders: [Folder] = []
    /// The client has named no folder, so each document brings its own project.
    private var followsDocuments: Bool = false
    private var isPublishingDue: Bool = false
    private var lastPublished: DispatchTime = .now()
    private var nextLookAtDisk: DispatchTime = .distantFuture

    /// Serves until the client is done, and returns the exit code. `template` has the options for every folder.
    package static func run(template: ProjectRequest, loader: SourceLoader) -> Int32 {
        Workers.map(count: 1, jobs: 1) { _ in Server(template: template, loader: loader).serve() }[0]
    }

    private init(template: ProjectRequest, loader: SourceLoader) {
        (self.template, self.loader) = (template, loader)
        publisher = Publisher(connection: connection)
    }

    private func serve() -> Int32 {
        while true {
            let hasDraft: Bool = phase == .running && folders.contains { $0.snapshot?.isProvisional == true }
            let confirmation: DispatchTime = hasDraft ? lastPublished + Self.draftLifetime : .distantFuture
            let deadline: DispatchTime = isPublishingDue ? .now() + Self.typingPause : min(nextLookAtDisk, confirmation)
            switch connection.next(until: deadline) {
            case .message(let message) where message.method != "exit": handle(message)
            case .message, .closed: return phase == .shutDown ? 0 : 1
            case .silence: catchUp(confirming: !isPublishingDue && confirmation <= .now(), unless: isEditWaiting)
            }
        }
    }

    private func handle(_ message: Incoming) {
        do {
            guard let id = message.id else { return try take(notification: message) }
            if connection.isUnanswered(id) { connection.answer(id, with: .success(try result(of: message))) }
        } catch {
            guard let id = message.id else {
                return connection.notify("window/logMessage", LSP.MessageParams(type: .error, message: error.message))
            }
            connection.answer(id, with: .failure(error))
        }
    }

    private func result(of request: Incoming) throws(ResponseError) -> (any Encodable)? {
        switch (phase, request.method) {
        case (_, nil): throw ResponseError(.invalidRequest, "the request has no method")
        case (.starting, "initialize"): return initialize(try request.params())
        case (.starting, _): throw ResponseError(.serverNotInitialized, "'initialize' must come first")
        case (.shutDown, _): throw ResponseError(.invalidRequest, "the server has been shut down")
        case (_, "initialize"): throw ResponseError(.invalidRequest, "the server is initialised already")
        case (_, "shutdown"):
            (phase, isPublishingDue, nextLookAtDisk) = (.shutDown, false, .distantFuture)
            return nil
        case (_, "textDocument/hover"):
            let params: LSP.HoverParams = try request.params()
            return try translator(for: params.textDocument.uri, confirming: true)?.hover(params)
        case (_, "textDocument/codeAction"):
            let params: LSP.CodeActionParams = try request.params()
            return try translator(for: params.textDocument.uri, confirming: false)?.actions(params) ?? []
        case (_, let method?): throw ResponseError(.methodNotFound, "racelint does not handle '\(method)'")
        }
    }

    private func take(notification: Incoming) throws(ResponseError) {
        guard phase == .running else { return }
        switch notification.method {
        case "initialized":
            isPublishingDue = true
        case "textDocument/didOpen":
            let params: LSP.DidOpenParams = try notification.params()
            documents.add(params.textDocument)
            noteEdit(of: params.textDocument.uri)
        case "textDocument/didChange":
            let params: LSP.DidChangeParams = try notification.params()
            documents.change(params)
            noteEdit(of: params.textDocument.uri)
        case "textDocument/didClose":
            let params: LSP.DocumentParams = try notification.params()
            noteEdit(of: params.textDocument.uri)
            documents.remove(params.textDocument.uri)
        case "textDocument/didSave", "workspace/didChangeWatchedFiles":
            nextLookAtDisk = .now()
        case "workspace/didChangeWorkspaceFolders":
            let params: LSP.DidChangeFoldersParams = try notification.params()
            let removed: [String] = params.event.removed.map(\.uri).compactMap(Documents.path)
            folders.removeAll { removed.contains($0.clientRoot) }
            add(folders: params.event.added.map(\.uri).compactMap(Documents.path))
            isPublishingDue = true
        default:
            break
        }
    }

    private func initialize(_ params: LSP.InitializeParams) -> LSP.InitializeResult {
        let named: [String] = params.workspaceFolders?.map(\.uri) ?? []
        add(folders: (named.isEmpty ? [params.rootUri].compactMap { $0 } : named).compactMap(Documents.path))
        (phase, followsDocuments) = (.running, folders.isEmpty)
        if let process = params.processId { Self.exit(with: process) }
        return LSP.InitializeResult(serverInfo: ["name": "racelint", "version": Report.toolVersion])
    }

    /// Another process may keep the input open. A client that cannot be seen from the start is in another container.
    private static func exit(with client: Int32) {
        @Sendable func isAlive() -> Bool { kill(client, 0) == 0 || errno != ESRCH }
        guard client > 0, isAlive() else { return }
        Thread.detachNewThread {
            while isAlive() { Thread.sleep(forTimeInterval: 0.5) }
            Foundation.exit(1)
        }
    }

    private func add(folders paths: [String]) {
        for path in paths where !folders.contains(where: { $0.clientRoot == path }) {
            folders.append(Folder(clientRoot: path, template: template, loader: loader))
        }
        folders.sort { $0.root < $1.root }
    }

    private func noteEdit(of uri: String) {
        guard let path: String = documents.open[uri]?.path else { return }
        if followsDocuments, folder(of: path) == nil, let scope: String = Project.scope(ofFile: path) {
            add(folders: [scope])
        }
        publisher.edited.insert(uri)
        for folder in folders { folder.forgetOutcome() }
        isPublishingDue = true
    }

    private func folder(of path: String) -> Folder? { folders.last { Paths.isInside(path, $0.root) } }

    /// Analyses what has changed, and publishes it unless the text has changed again meanwhile.
    private func catchUp(confirming: Bool, unless isObsolete: () -> Bool) {
        if nextLookAtDisk <= .now() {
            for folder in folders where folder.resident.lookAtDisk() {
                folder.forgetOutcome()
                isPublishingDue = true
            }
            nextLookAtDisk = .distantFuture
        }
        if nextLookAtDisk == .distantFuture { nextLookAtDisk = .now() + (folders.map(\.resident.pause).max() ?? 1) }
        for folder in folders {
            folder.update(with: documents, unless: isObsolete)
            guard confirming, let snapshot: Snapshot = folder.snapshot, snapshot.isProvisional else { continue }
            snapshot.confirm(unless: isObsolete)
            isPublishingDue = true
        }
        guard isPublishingDue, !isEditWaiting() else { return }
        publisher.publish(folders, documents: documents)
        (isPublishingDue, lastPublished) = (false, .now())
    }

    private func isEditWaiting() -> Bool { connection.hasWaiting { $0.method == "textDocument/didChange" } }

    /// Nil for a file that no folder checks.
    private func translator(for uri: String, confirming: Bool) throws(ResponseError) -> Translator? {
        func isOutdated() -> Bool {
            connection.hasWaiting {
                $0.method == "textDocument/didChange"
                    && (try? $0.params(as: LSP.DocumentParams.self))?.textDocument.uri == uri
            }
        }
        let refusal = ResponseError(.contentModified, "the document has changed since the request")
        if isOutdated() { throw refusal }
        catchUp(confirming: confirming, unless: isOutdated)
        if folders.contains(where: { $0.outcome == nil || (confirming && $0.snapshot?.isProvisional == true) }) {
            throw refusal
        }
        guard let path: String = Documents.realPath(of: uri) else { return nil }
        // A link or a dependency can bring a file from outside a folder into its project.
        for folder in folder(of: path).map({ [$0] }) ?? folders {
            if let snapshot: Snapshot = folder.snapshot, snapshot.project.source(at: path) != nil {
                return Translator(snapshot: snapshot, folder: folder, documents: documents)
            }
        }
        return nil
    }
}
