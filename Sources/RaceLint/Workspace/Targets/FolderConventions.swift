import RaceLintProgram

/// What the names of folders and files say, where no project file does.
enum FolderConventions {
    private static let containers: Set<String> = ["Sources", "Source", "Tests"]
    private static let moduleParents: Set<String> = [
        "Sources", "Source", "Modules", "Packages", "Frameworks", "Libraries",
    ]
    private static let testModules: Set<Name> = ["XCTest", "Testing", "Quick", "Nimble"]
    private static let doubles: Set<Substring> = ["Mock", "Mocks", "Stub", "Stubs", "Fake", "Fakes", "Spy", "Spies"]
    private static let helperWords: Set<Substring> = [
        "Support", "Helper", "Helpers", "Utils", "Utilities", "Tools", "Kit", "Doubles", "Data", "Case", "Cases",
        "Host",
    ]

    /// `Sources/Store/A.swift` is in `Store`; `App/Views/A.swift` and `App/Sources/Views/A.swift` are in `App`. A deeper
    /// folder is a module if it lies where modules do and some file imports it.
    static func targetName(folders: [String], project: String, imported: Set<Name>) -> String {
        if let index: Int = folders.indices.dropFirst().last(where: {
            moduleParents.contains(folders[$0 - 1]) && imported.contains(Name(folders[$0]))
        }) {
            return folders[index]
        }
        guard let index: Int = folders.firstIndex(where: containers.contains) else { return folders.first ?? project }
        if index > 0 {
            return folders[index - 1]
                + (folders[index] == "Tests" && !folders[index - 1].hasSuffix("Tests") ? "Tests" : "")
        }
        return folders.count > 1 ? folders[1] : folders[0] == "Tests" ? "Tests" : project
    }

    static func importsTestModule(_ imports: [Name]) -> Bool { !testModules.isDisjoint(with: imports) }

    /// In an app's own target a name like `LabTests` is a feature, so only mocks and previews count there.
    static func isTestSupport(_ file: FoundFile, isInApp: Bool = false) -> Bool {
        let folder: String = Paths.parent(of: file.path)
        let folders: [String] = Paths.components(of: Paths.remainder(of: folder, below: file.anchor) ?? "")
        let names: [[Substring]] = folders.map { words(in: $0.prefix(1).uppercased() + $0.dropFirst()) }
        let stem: String = Paths.stem(of: file.path)
        if names.contains(where: isMockOrPreview(folder:)) || isMockOrPreview(file: stem) { return true }
        if isInApp { return false }
        let stemWords: [Substring] = words(in: stem)
        return names.contains(where: isTest(folder:)) || stemWords.last == "Tests"
            || stemWords.suffix(2) == ["Test", "Case"]
            || names.contains(["Fixtures"])
                && !Paths.components(of: folder).prefix { $0.lowercased() != "fixtures" }.contains("Sources")
    }

    /// A name that merely ends in `Preview` is too often a feature, as in `LinkPreview`.
    private static func isMockOrPreview(file stem: String) -> Bool {
        let words: [Substring] = words(in: stem)
        guard let first: Substring = words.first, let last: Substring = words.last else { return false }
        return doubles.contains(first) || doubles.contains(last) || words.suffix(2) == ["Preview", "Data"]
            || ["+Preview", "+Previews", "_Previews"].contains(where: stem.hasSuffix)
    }

    private static func isMockOrPreview(folder words: [Substring]) -> Bool {
        guard let last: Substring = words.last else { return false }
        return doubles.contains(last)
            || ["Preview", "Mock"].contains(words.dropLast().last) && (last == "Content" || helperWords.contains(last))
    }

    private static func isTest(folder words: [Substring]) -> Bool {
        guard let last: Substring = words.last else { return false }
        return last == "Tests" || last == "tests" || words.count == 1 && ["Test", "Testing", "Specs"].contains(last)
            || ["Test", "Tests", "Testing"].contains(words.dropLast().last) && helperWords.contains(last)
    }

    /// `UITests+Mocks` is `U`, `I`, `Tests`, `Mocks`.
    private static func words(in name: String) -> [Substring] {
        var words: [Substring] = []
        var start: String.Index?
        for index in name.utf8.indices {
            let byte: UInt8 = name.utf8[index]
            let isCapital: Bool = (65...90).contains(byte)
            let isLetter: Bool = isCapital || (97...122).contains(byte) || byte >= 128
            if let open: String.Index = start, isCapital || !isLetter {
                words.append(Substring(name.utf8[open..<index]))
                start = nil
            }
            if isLetter && start == nil { start = index }
        }
        return words + (start.map { [Substring(name.utf8[$0...])] } ?? [])
    }
}
