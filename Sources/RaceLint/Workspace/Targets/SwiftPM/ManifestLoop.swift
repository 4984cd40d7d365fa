/// Code that changes the settings of a package's targets after they are listed.
struct ManifestLoop {
    private var conditions: [ArraySlice<ManifestToken>]
    private var body: [ManifestToken]

    /// Finds `for target in package.targets where ... { }`, and `forEach` and `map` on a list of targets.
    static func all(in tokens: [ManifestToken]) -> [ManifestLoop] {
        var loops: [ManifestLoop] = []
        var conditions: [ArraySlice<ManifestToken>] = []
        var start: Int = 0
        for (index, token) in tokens.enumerated() {
            if token.word == "for" || token.word == "targets" && tokens[start].word != "for" {
                (start, conditions) = (index, [])
            }
            guard let inner: [ManifestToken] = token.contents() else { continue }
            let before: String? = index > 0 ? tokens[index - 1].word : nil
            let isForBody: Bool = tokens[start].word == "for" && token.contents("{") != nil && before != "filter"
            if before == "filter" {
                conditions.append((inner.first?.contents("{") ?? inner)[...])
            } else if isForBody || before == "forEach" || before == "map", assignsSettings(inner) {
                let header: ArraySlice<ManifestToken> = isForBody ? tokens[start..<index] : []
                loops.append(ManifestLoop(conditions: conditions + [header.drop { $0.word != "where" }], body: inner))
            } else {
                loops += all(in: inner)
            }
            if isForBody { start = index }
        }
        return loops
    }

    private static func assignsSettings(_ body: [ManifestToken]) -> Bool {
        let flat: [ManifestToken] = body[...].flattened
        return zip(flat, flat.dropFirst()).contains { $0 == .symbol(".") && $1 == .word("swiftSettings") }
    }

    /// The statements that run for one target. `type` is a case of `Target.TargetType`.
    func statements(name: String, type: String, definitions: ManifestDefinitions) -> [ManifestToken] {
        let test: TargetTest = TargetTest(name: name, type: type, definitions: definitions)
        return conditions.contains { test.holds($0) == false } ? [] : Self.reached(in: body[...], test: test)
    }

    private static func reached(in block: ArraySlice<ManifestToken>, test: TargetTest) -> [ManifestToken] {
        var rest: ArraySlice<ManifestToken> = block
        var reached: [ManifestToken] = []
        var isChainTaken: Bool = false
        while let token: ManifestToken = rest.popFirst() {
            guard ["if", "guard", "else"].contains(token.word), reached.last != .symbol("#") else {
                reached.append(token)
                continue
            }
            guard let open: Int = rest.firstIndex(where: { $0.contents("{") != nil }) else { break }
            let verdict: Bool? = token.word == "else" && open == rest.startIndex ? true : test.holds(rest[..<open])
            let branch: [ManifestToken] = rest[open].contents() ?? []
            rest = rest[(open + 1)...]
            if token.word != "else" { isChainTaken = false }
            if token.word == "guard" {
                if verdict == false { break }
            } else if verdict != false, !isChainTaken {
                reached += Self.reached(in: branch[...], test: test)
                isChainTaken = verdict == true
                if isChainTaken, branch.contains(.word("continue")) || branch.contains(.word("return")) { break }
            }
        }
        return reached
    }
}

/// Decides conditions on a target's name and type. Nil means that the condition is about something else.
private struct TargetTest {
    var name: String
    var type: String
    var definitions: ManifestDefinitions

    func holds(_ condition: ArraySlice<ManifestToken>) -> Bool? {
        let verdicts: [Bool?] = condition.split(separator: .symbol("||")).map { alternative in
            let parts: [Bool?] = alternative.split { $0 == .symbol("&&") || $0 == .symbol(",") }.map(holds(atom:))
            return parts.contains(false) ? false : parts.contains(nil) ? nil : true
        }
        return verdicts.contains(true) ? true : verdicts.contains(nil) || verdicts.isEmpty ? nil : false
    }

    private func holds(atom: ArraySlice<ManifestToken>) -> Bool? {
        let negations: Int = atom.count { $0 == .symbol("!") || $0 == .symbol("!=") || $0.word == "false" }
        let isNegated: Bool = !negations.isMultiple(of: 2)
        let operands: [ManifestToken] = atom.filter {
            !["where", "if", "else"].contains($0.word) && $0 != .symbol("!")
        }
        if operands.count == 1, let inner: [ManifestToken] = operands[0].contents("(") {
            return holds(inner[...]).map { $0 != isNegated }
        }
        let written: [ManifestToken] = atom.flattened
        let verdict: Bool
        if written.contains(.word("isTest")) {
            verdict = type == "test"
        } else if written.contains(.word("type")) {
            verdict = definitions.expand(atom).contains(.word(type))
        } else if let index: Int = written.firstIndex(of: .word("name")) {
            let strings: [String] = definitions.strings(in: written.filter { $0 != .word("name") }[...])
            verdict =
                switch written[index...].dropFirst(2).first?.word {
                case "hasSuffix": strings.contains(where: name.hasSuffix)
                case "hasPrefix", "starts": strings.contains(where: name.hasPrefix)
                case "contains": strings.contains { name.contains($0) }
                default: strings.contains(name)
                }
        } else {
            return nil
        }
        return verdict != isNegated
    }
}
