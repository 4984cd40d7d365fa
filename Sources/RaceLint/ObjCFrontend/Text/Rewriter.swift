/// Respells what clang would reject for want of an SDK, and removes every directive that could make it read a file.
struct Rewriter {
    private(set) var edits: [Edit] = []

    /// Put before every selector. Clang checks no argument of a method that it does not know, and so drops no message.
    static let selectorMark: String = "$"

    private static let keptDirectives: Set<String> = Keywords.words("define undef if ifdef ifndef elif else endif")
    /// Reactive libraries' macros, which only declare a variable anew under its own name.
    private static let ownershipMacros: Set<String> = Keywords.words("@weakify @strongify @unsafeify")

    init(_ scan: Tokenizer, partners: [Int?], length: Int) {
        rewrite(scan.tokens, partners: partners, isMacroBody: false)
        for directive in scan.directives {
            if directive.name == "define" {
                let body: [Token] = directive.macroBody
                rewrite(body, partners: body.bracketPartners, isMacroBody: true)
                let name: String = directive.tokens[at: 0].text
                if body.count + 1 < directive.tokens.count {
                    insert(
                        "\n#ifdef \(Self.switchAgainst(name))\n#undef \(name)\n#endif", at: directive.range.upperBound)
                }
            } else if !Self.keptDirectives.contains(directive.name) {
                replace(directive.range, with: "")
            }
        }
        rewriteConditions(scan, length: length)
    }

    /// While a macro of this name is defined, a definition of `macro` has no effect.
    static func switchAgainst(_ macro: String) -> String { "$without_" + macro }

    private mutating func replace(_ range: Range<Int>, with text: String) {
        edits.append(Edit(range: range, text: text))
    }

    private mutating func insert(_ text: String, at offset: Int) { replace(offset..<offset, with: text) }

    private mutating func rewrite(_ tokens: [Token], partners: [Int?], isMacroBody: Bool) {
        for (index, token) in tokens.enumerated() {
            let next: Token = tokens[at: index + 1]
            let closing: Token? = next.text == "(" ? partners[index + 1].map { tokens[$0] } : nil
            let first: Range<Int> = token.range.lowerBound..<token.range.lowerBound + 1
            switch (token.kind, token.text) {
            case (.number, _) where token.text.contains(".") || token.text.contains("e-"):
                // Integers convert to and from `id`, the type of all that is unknown; fractions do not.
                replace(token.range, with: "1")
            case (.punctuation, "@") where next.text != "[" && next.text != "{" && next.kind != .word:
                replace(first, with: "(id)")
            case (.atWord, _) where Keywords.boxedTruths.contains(token.text):
                replace(first, with: "(id)")
            case (.atWord, "@class"), (.atWord, "@import"):
                guard let end: Token = tokens[index...].prefix(400).first(where: { $0.text == ";" }) else { continue }
                replace(token.range.lowerBound..<end.range.upperBound, with: "")
            case (.atWord, _) where Self.ownershipMacros.contains(token.text):
                if let closing: Token { replace(token.range.lowerBound..<closing.range.upperBound, with: "") }
            case (.atWord, "@keypath"):
                if let closing: Token { replace(token.range.lowerBound..<closing.range.upperBound, with: "@\"\"") }
            case (.word, "switch"):
                guard let closing: Token else { continue }
                insert("(long)(", at: next.range.upperBound)
                insert(")", at: closing.range.lowerBound)
            case (.word, "case") where !isMacroBody:
                guard let colon: Token = tokens[index...].prefix(40).first(where: { $0.text == ":" }) else { continue }
                replace(token.range.upperBound..<colon.range.lowerBound, with: " \(index)")
            case (.punctuation, "[") where tokens[at: index - 1].text != "@":
                rewriteBrackets(at: index, in: tokens, partners: partners, isMacroBody: isMacroBody)
            case (.punctuation, "."):
                rewriteDot(at: index, in: tokens)
            default: break
            }
        }
    }

    private mutating func rewriteBrackets(at index: Int, in tokens: [Token], partners: [Int?], isMacroBody: Bool) {
        if let selector: Int = Site.selector(ofMessageAt: index, tokens, partners) {
            // In a macro, the selector may be a parameter.
            if !isMacroBody { insert(Self.selectorMark, at: tokens[selector].range.lowerBound) }
        } else if tokens[at: index - 1].endsOperand, let end: Int = partners[index], end > index + 1 {
            // Whatever is subscripted accepts an integer.
            replace(tokens[index].range, with: "[(long)(")
            replace(tokens[end].range, with: ")]")
        }
    }

    private mutating func rewriteDot(at index: Int, in tokens: [Token]) {
        let base: Token = tokens[at: index - 1]
        let member: Token = tokens[at: index + 1]
        guard member.kind == .word else { return }
        if base.text == "{" || base.text == "," {
            // A designated initialiser, of a struct that may be unknown.
            var end: Int = index + 2
            while tokens[at: end].text == "." { end += 2 }
            guard tokens[at: end].text == "=" else { return }
            replace(tokens[index].range.lowerBound..<tokens[end].range.upperBound, with: "")
        } else if base.text == "super" || base.isCapitalized, ![".", "->", "##"].contains(tokens[at: index - 2].text) {
            insert("[", at: base.range.lowerBound)
            replace(tokens[index].range, with: " ")
            insert("]", at: member.range.upperBound)
        }
    }

    /// Build settings are unknown, so code under an `#if` without `#else` is taken to be built. Conditions are also
    /// balanced, so that none reaches into the next file.
    private mutating func rewriteConditions(_ scan: Tokenizer, length: Int) {
        var open: [(start: Directive, hasAlternative: Bool)] = []
        let marks: [Int] = scan.tokens.filter { $0.kind == .atWord || $0.text == "[" || $0.text == "^" }
            .map(\.range.lowerBound)
        for directive in scan.directives {
            switch directive.name {
            case "if", "ifdef", "ifndef":
                open.append((directive, false))
            case "else", "elif", "endif":
                guard let condition: (start: Directive, hasAlternative: Bool) = open.popLast() else {
                    replace(directive.range, with: "")
                    continue
                }
                let start: Directive = condition.start
                if directive.name != "endif" {
                    open.append((start, true))
                } else if !condition.hasAlternative, !isNeverBuilt(start),
                    marks.count(below: directive.range.lowerBound) > marks.count(below: start.range.upperBound)
                {
                    replace(start.range, with: "#if 1")
                }
            default: break
            }
        }
        insert(String(repeating: "\n#endif", count: open.count), at: length)
    }

    private func isNeverBuilt(_ condition: Directive) -> Bool {
        ["0", "NO", "false", "FALSE"].contains(condition.tokens[at: 0].text)
            || condition.tokens.contains { $0.text == "__cplusplus" }
    }
}
