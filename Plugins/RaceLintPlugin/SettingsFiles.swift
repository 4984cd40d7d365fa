import Foundation

/// The nearest `rules.yml` and its baseline. They only decide when to run again; racelint finds them by itself.
struct SettingsFiles {
    private(set) var files: [URL] = []

    init(above start: URL) {
        var folder: URL = start.standardizedFileURL
        while true {
            let file: URL = folder.appending(path: "rules.yml")
            if let bytes: Data = try? Data(contentsOf: file) {
                let baseline: URL? = Self.baselinePath(in: String(decoding: bytes, as: UTF8.self)).map {
                    $0.hasPrefix("/") ? URL(filePath: $0) : folder.appending(path: $0)
                }
                files = [file, baseline].compactMap { $0 }.filter(Self.exists)
                return
            }
            if folder.pathComponents.count <= 1 || Self.exists(folder.appending(path: ".git")) { return }
            folder.deleteLastPathComponent()
        }
    }

    /// SwiftPM keeps its plan when these files come and go, and refuses to build once an input is missing. So the
    /// inputs are hard links, which show edits and outlive the files, and the folders, which show replacements.
    /// A replacement makes racelint run, and `--link-settings` then moves the links to the new files.
    func lastingInputs(in workFolder: URL) -> [URL] {
        let twins: [URL] = ["settings.link", "baseline.link"].map { workFolder.appending(path: $0) }
        var inputs: [URL] = files.map { $0.deletingLastPathComponent() }
        for (file, twin) in zip(files, twins) {
            unlink(twin.filePath)
            if link(file.resolvingSymlinksInPath().filePath, twin.filePath) != 0 { inputs.append(file) }
        }
        // An empty file keeps the place of one that is added later.
        return inputs + twins.filter { Self.exists($0) || (try? Data().write(to: $0)) != nil }
    }

    private static func baselinePath(in settings: String) -> String? {
        let key: String = "baseline:"
        let blank: CharacterSet = CharacterSet(charactersIn: " \t\"'\u{FEFF}")
        return settings.split(whereSeparator: \.isNewline).map { $0.trimmingCharacters(in: blank) }
            .first { $0.hasPrefix(key) }
            .map { $0.dropFirst(key.count).components(separatedBy: " #")[0].trimmingCharacters(in: blank) }
            .flatMap { $0.isEmpty ? nil : $0 }
    }

    private static func exists(_ file: URL) -> Bool { FileManager.default.fileExists(atPath: file.filePath) }
}
