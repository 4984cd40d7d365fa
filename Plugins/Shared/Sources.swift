import Foundation
import PackagePlugin

// Plugins cannot share a library, so each has a link to this file.

extension URL {
    var filePath: String { path(percentEncoded: false) }
}

extension FileList {
    /// The files that racelint reads as code.
    var code: [URL] { map(\.url).filter { ["swift", "m", "mm", "h"].contains($0.pathExtension) } }
}

extension Target {
    var code: [URL] { sourceModule?.sourceFiles.code ?? [] }
}

/// The modules of other packages that can hold models. Reading all dependencies would slow every build.
struct ModelDependencies {
    /// racelint knows these from its tables.
    private static let frameworks: Set<String> = ["Realm", "RealmSwift", "RuntimeGuard", "RuntimeGuardCore"]
    private static let imports: [Data] = [
        "import SwiftData", "import CoreData", "import Realm", "import RuntimeGuard", "<CoreData/", "<Realm/",
    ].map { Data($0.utf8) }

    let modules: [any Target]

    /// `own` are the targets that racelint finds by itself.
    init(among targets: [any Target], own: [any Target] = []) {
        var seen: Set<String> = Set(own.map(\.id))
        modules = targets.filter { target in
            seen.insert(target.id).inserted && target.sourceModule?.kind == .generic
                && !Self.frameworks.contains(target.name) && target.code.contains(where: Self.importsFramework)
        }
    }

    var arguments: [String] { modules.flatMap { ["--dependency", $0.directoryURL.filePath] } }

    private static func importsFramework(_ file: URL) -> Bool {
        guard let text: Data = try? Data(contentsOf: file) else { return false }
        return imports.contains { text.range(of: $0) != nil }
    }
}

#if canImport(XcodeProjectPlugin)
    import XcodeProjectPlugin

    extension XcodeTarget {
        /// The modules that it gets from packages.
        var packageTargets: [any Target] {
            dependencies.flatMap { dependency -> [any Target] in
                guard case .product(let product) = dependency else { return [] }
                return product.targets + product.targets.flatMap(\.recursiveTargetDependencies)
            }
        }
    }
#endif
