import Foundation
import RaceLintPipeline
import RaceLintWorkspace

/// One of the editor's workspace folders, which is checked as `racelint` would check it from there.
final class Folder {
    /// A real path. For a file of no project, it is that file.
    let root: String
    /// The same, as the client spells it.
    let clientRoot: String
    let resident: ResidentProject
    /// Nil when something has changed since.
    private(set) var outcome: Result<Snapshot, any Error>?

    init(clientRoot: String, template: ProjectRequest, loader: SourceLoader) {
        self.clientRoot = clientRoot
        root = FileSystem.realPath(clientRoot) ?? clientRoot
        var request: ProjectRequest = template
        request.paths = [root]
        request.workingFolder = FileSystem.kind(of: root) == .file ? Paths.parent(of: root) : root
        resident = ResidentProject(request, loader: loader)
    }

    func forgetOutcome() { outcome = nil }

    var snapshot: Snapshot? { try? outcome?.get() }

    /// It has an outcome afterwards, unless that became obsolete first.
    func update(with documents: Documents, unless isObsolete: () -> Bool) {
        guard outcome == nil else { return }
        resident.unsaved = documents.texts
        do {
            outcome = try Snapshot(of: resident, unless: isObsolete).map(Result.success)
        } catch {
            outcome = .failure(error)
        }
    }

    /// A file that is not open gets the URI that the client would most likely give it.
    func uri(of path: String, documents: Documents) -> String {
        let spelled: String = Paths.remainder(of: path, below: root).map { Paths.resolve($0, from: clientRoot) } ?? path
        let unreserved = CharacterSet(
            charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/")
        return documents.uri(of: FileSystem.realPath(path) ?? path)
            ?? "file://" + (spelled.addingPercentEncoding(withAllowedCharacters: unreserved) ?? spelled)
    }
}
