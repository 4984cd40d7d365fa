import RaceLintProgram

package final class IndexedFile: @unchecked Sendable {
    package let path: String
    package internal(set) var unit: SourceUnit
    package let settings: Target
    package let target: Name
    package let isTestSupport: Bool
    package let isInNoTarget: Bool
    /// All that compile it, tests apart.
    let targets: [Name]
    let folders: [Name]

    init(_ file: ProgramFile) {
        (path, unit, settings, isTestSupport) = (file.path, file.unit, file.target, file.isTestSupport)
        (target, isInNoTarget) = (Name(file.target.name), file.isInNoTarget)
        targets = [target] + file.otherTargets.filter { !$0.isTest }.map { Name($0.name) }
        folders = file.path.utf8.split(separator: UInt8(ascii: "/")).dropLast().map { Name($0) }
    }

    func folderCount(sharedWith other: IndexedFile) -> Int { zip(folders, other.folders).prefix { $0 == $1 }.count }

    func isInFolder(named name: Name) -> Bool { folders.contains(name) }

    package func spelling(_ name: Name) -> String { unit.spellings[name] ?? "_" }

    package func isCapitalized(_ name: Name) -> Bool { spelling(name).first?.isUppercase == true }
}

/// A file, type, extension or function, as the place where names are looked up.
package final class Scope: @unchecked Sendable {
    package let file: IndexedFile
    package let parent: Scope?
    /// The type whose members are in scope.
    package internal(set) var nominal: Nominal?
    /// The innermost type or extension.
    package internal(set) var declaration: TypeDeclaration?
    /// These four are the declaration's, which is too large to copy for each.
    package let kind: TypeKind?
    package let modifiers: Modifiers
    package let attributes: [Attribute]
    let cases: [EnumCase]
    package let generics: [GenericParameter]
    package let isTestSupport: Bool
    /// Of the enclosing type, for the keys of its members.
    package let path: ContentHash

    init(
        file: IndexedFile, parent: Scope? = nil, nominal: Nominal? = nil, declaration: TypeDeclaration? = nil,
        generics: [GenericParameter] = [], isPreview: Bool = false
    ) {
        self.file = file
        self.parent = parent
        self.nominal = nominal
        (self.declaration, kind) = (declaration, declaration?.kind)
        (modifiers, attributes, cases) = (
            declaration?.modifiers ?? [], declaration?.attributes ?? [], declaration?.cases ?? []
        )
        self.generics = generics
        let outer: ContentHash = parent?.path ?? ContentHash()
        path = nominal == nil ? (declaration?.path ?? []).reduce(outer) { $0.adding($1) } : outer
        isTestSupport = file.isTestSupport || isPreview || parent?.isTestSupport == true
    }

    package func canSee(_ other: Scope) -> Bool { isTestSupport || !other.isTestSupport }

    var outermost: Scope { parent?.outermost ?? self }

    func canSee(_ member: Visibility) -> Bool {
        (isTestSupport || !member.isTestSupport)
            && (member.onlyFile == nil || member.onlyFile == ObjectIdentifier(file))
    }

    /// From where a member can be named.
    struct Visibility {
        let isTestSupport: Bool
        let onlyFile: ObjectIdentifier?

        init(in home: Scope, _ modifiers: Modifiers) {
            (isTestSupport, onlyFile) = (
                home.isTestSupport, modifiers.contains(.private) ? ObjectIdentifier(home.file) : nil
            )
        }
    }

    enum Nearness: Comparable {
        case elsewhere, imported
        /// Another of the modules that compile the code.
        case otherModule
        case module, file
    }

    func nearness(of home: Scope) -> Nearness {
        if home.file === file { return .file }
        if home.file.targets.contains(file.target) { return .module }
        if home.file.targets.contains(where: file.targets.contains) { return .otherModule }
        return file.unit.imports.contains(home.file.target) ? .imported : .elsewhere
    }

    package func hasInSight(_ home: Scope) -> Bool { nearness(of: home) > .elsewhere }

    /// Of several declarations with one name, the one that code here most likely means.
    func nearest<Candidate>(_ candidates: [Candidate], home: (Candidate) -> Scope?) -> Candidate? {
        guard candidates.count > 1 else { return candidates.first }
        func rank(_ candidate: Candidate) -> (Nearness, Int, Int) {
            guard let home: Scope = home(candidate) else { return (.elsewhere, 0, 0) }
            // Code that is compiled cannot mean a copy that is not.
            let isCompiledAlike: Bool = home.file.isInNoTarget == file.isInNoTarget
            return (nearness(of: home), isCompiledAlike ? 1 : 0, home.file.folderCount(sharedWith: file))
        }
        return candidates.max { rank($0) < rank($1) }
    }
}
