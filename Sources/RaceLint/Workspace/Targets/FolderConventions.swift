import RaceLintProgram

/// What the names of folders and files say, where no project file does.
enum FolderConventions {
    private static let containers: Set<String> = ["Sources", "Source", "Tests", "Plugins"]
    private static let testModules: Set<Name> = ["XCTest", "Testing", "Quick", "Nimble"]
    private static let doubles: Set<Substring> = ["Mock", "Mocks", "Stub", "Stubs", "Fake", "Fakes", "Spy", "Spies"]
    private static let helperWords: Set<Substring> = [
        "Support", "Helper", "Helpers", "Utils", "Utilities", "Tools", "Kit", "Doubles", "Data", "Case", "Cases",
        "Host",
    ]

    /// `Sources/Store/A.swift` is in `Store`, and `App/Views/A.swift` in `App`. `folders` lead from the project's root
    /// to the file.
    static func targetName(folders: [String], project: String) -> String {
        if let index: Int = folders.firstIndex(where: containers.contains) {
            if index + 1 < folders.count { return folders[index + 1] }
            if index > 0 { return folders[index - 1] }
            return folders[index] == "Tests" ? "Tests" : project
        }
        return folders.first ?? project
    }

    static func importsTestModule(_ imports: [Name]) -> Bool { !testModules.isDisjoint(with: imports) }

    static func isTestSupport(folders: [String]) -> Bool {
        folders.indices.contains { index in
            folders[index].lowercased() == "fixtures"
                ? !folders[..<index].contains("Sources") : isTestSupport(folder: folders[index])
        }
    }

    /// A name that merely ends in `Test` or `Preview` is too often a feature: `SpeedTest`, `LinkPreview`.
    static func isTestSupport(fileStem: String) -> Bool {
        let words: [Substring] = words(in: fileStem)
        guard let first: Substring = words.first, let last: Substring = words.last else { return false }
        return doubles.contains(first) || doubles.contains(last) || last == "Tests"
            || words.suffix(2) == ["Test", "Case"]
            || fileStem.hasSuffix("+Preview") || fileStem.hasSuffix("+Previews") || fileStem.hasSuffix("_Previews")
            || words.suffix(2) == ["Preview", "Data"]
    }

    private static func isTestSupport(folder: String) -> Bool {
        let words: [Substring] = words(in: folder.prefix(1).uppercased() + folder.dropFirst())
        guard let last: Substring = words.last else { return false }
        let before: Substring? = words.dropLast().last
        return last == "Tests" || last == "tests" || doubles.contains(last) || words == ["Test"] || words == ["Testing"]
            || words == ["Specs"]
            || ["Test", "Tests", "Testing", "Mock"].contains(before) && helperWords.contains(last)
            || before == "Preview" && ["Content", "Data", "Support", "Helpers"].contains(last)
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
