/// The brackets and declarations of one file.
struct CaseOutline {
    static let typeKeywords: Set = ["class", "struct", "enum", "actor", "protocol"]

    let tokens: [CaseToken]
    /// The indices in `tokens` of words and symbols. Every other index here counts these alone.
    let code: [Int]
    /// The innermost open bracket around each.
    private(set) var enclosing: [Int?] = []
    private(set) var closing: [Int: Int] = [:]
    /// The opening braces of types and extensions, with the keyword that starts each.
    private(set) var typeBodies: [Int: Int] = [:]
    /// The opening parentheses of the parameters of functions and initialisers.
    private(set) var parameterLists: Set<Int> = []

    init(_ source: String) {
        let tokens = CaseToken.scan(source)
        self.tokens = tokens
        code = tokens.indices.filter { tokens[$0].isCode }
        var stack: [Int] = []
        var typeKeyword: Int?
        var awaitsParameters = false
        for index in code.indices {
            let text = self[index]
            if [")", "]", "}"].contains(text), let open = stack.popLast() { closing[open] = index }
            enclosing.append(stack.last)
            if ["(", "[", "{"].contains(text) { stack.append(index) }
            if declaresType(at: index) || text == "extension" { typeKeyword = index }
            if text == "func" || (text == "init" && self[index - 1] != ".") { awaitsParameters = true }
            if text == "{", let keyword = typeKeyword { (typeBodies[index], typeKeyword) = (keyword, nil) }
            if text == "(" && awaitsParameters {
                parameterLists.insert(index)
                awaitsParameters = false
            }
        }
    }

    subscript(index: Int) -> String { code.indices.contains(index) ? tokens[code[index]].text : "" }

    func isWord(_ index: Int) -> Bool { self[index].first.map { $0.isLetter || $0 == "_" } ?? false }

    func declaresType(at index: Int) -> Bool {
        Self.typeKeywords.contains(self[index]) && self[index - 1] != "." && self[index + 1].first?.isUppercase == true
    }

    func isMember(_ index: Int) -> Bool { enclosing[index].map { typeBodies[$0] != nil } ?? false }

    func startsLine(_ index: Int) -> Bool {
        index == 0 || tokens[code[index - 1]..<code[index]].contains { $0.kind == .newline }
    }

    /// Counts from 0.
    func line(of index: Int) -> Int { tokens[..<code[index]].reduce(0) { $0 + $1.text.utf8.count { $0 == 10 } } }

    func text(_ range: ClosedRange<Int>) -> String {
        tokens[code[range.lowerBound]...code[range.upperBound]].map(\.text).joined()
    }

    /// Whether the parenthesis opens the parameters of a closure or a subscript, whose names are not labels.
    func opensUnlabelledParameters(_ open: Int) -> Bool {
        guard self[open] == "(", !parameterLists.contains(open), let close = closing[open] else { return false }
        return ["in", "->", "async", "throws"].contains(self[close + 1])
    }

    /// The braces of the function whose parameters open here.
    func body(afterParameters open: Int) -> ClosedRange<Int>? {
        guard var index = closing[open], enclosing[open].flatMap({ typeBodies[$0] }).map({ self[$0] }) != "protocol"
        else { return nil }
        while index < code.count && !["{", "}", "func", "var", "let"].contains(self[index]) { index += 1 }
        return self[index] == "{" ? closing[index].map { index...$0 } : nil
    }
}
