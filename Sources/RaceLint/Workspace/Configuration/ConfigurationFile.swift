/// Finds and reads `rules.yml`.
package enum ConfigurationFile {
    private static let sizeLimit: Int = 1 << 20

    /// The nearest at or above the folder that holds all of `paths`, within their repository.
    package static func find(for paths: [String]) -> String? {
        guard let first: String = paths.first else { return nil }
        let common: String =
            Paths.ancestors(from: first).first { folder in paths.allSatisfy { Paths.isInside($0, folder) } } ?? "/"
        let repository: String? = ProjectRoot.repository(containing: common)
        for folder in Paths.ancestors(from: common) {
            let candidate: String = Paths.join(folder, Configuration.fileName)
            if FileSystem.kind(of: candidate, followingLinks: false) != nil { return candidate }
            if folder == repository { break }
        }
        return nil
    }

    /// The files that some of `paths` would have used alone. One run has one configuration.
    package static func passedOver(for paths: [String]) -> [Notice] {
        let chosen: String? = find(for: paths)
        let folders: Set<String> = Set(paths.map { FileSystem.kind(of: $0) == .folder ? $0 : Paths.parent(of: $0) })
        return Set(folders.compactMap { find(for: [$0]) }).filter { $0 != chosen }.sorted().map {
            Notice(path: $0, message: "not used, as it is not above all the paths; name it with --config")
        }
    }

    /// Throws a `WorkspaceError` if the file cannot be read, and a `ConfigurationError` if it is wrong.
    package static func read(_ path: String, base: String) throws -> Configuration {
        try Configuration(text: path == "/dev/null" ? [] : FileSystem.readText(path, limit: sizeLimit), base: base)
    }

    /// What `racelint init` writes. It changes nothing until it is edited.
    package static let starter: String = """
        # Settings for racelint. Every key is optional. `racelint rules` lists the rules.
        version: 1

        # Each rule can be error, warning, note or off.
        rules:
          # model-actor-on-main: warning

        # Patterns as in .gitignore. Pods, Carthage, DerivedData and whatever git ignores are skipped anyway.
        exclude:
          # - Vendor

        overrides:
          # - paths: [Legacy]
          #   rules:
          #     all: warning

        # To fail on new findings only, run `racelint --write-baseline racelint-baseline.json` and switch this on.
        # baseline: racelint-baseline.json

        # Whether warnings fail the run too.
        strict: false

        """
}
