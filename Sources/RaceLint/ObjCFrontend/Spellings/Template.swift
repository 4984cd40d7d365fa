/// How Swift writes a message or a C function call, in a small notation: `$.perform(^$0)`.
///
/// `$` is the receiver, `$0` the first argument and `$*` all arguments. `^` makes an argument trail if it is a block
/// literal. Braces make a closure, and `#` starts one of the `Special` forms.
indirect enum Template: Equatable, Sendable {
    case receiver
    case argument(Int)
    case allArguments
    case name(String)
    case member(Template?, String)
    case call(Template, [Parameter])
    case closure(Template)
    case special(Special, [Parameter])

    struct Parameter: Equatable, Sendable {
        var label: String?
        var value: Template
        var mayTrail: Bool
    }

    enum Special: String, Sendable {
        case array
        case emptyDictionary
        /// Describes its operands, as a format string does.
        case text
        /// Only evaluates its operands.
        case evaluate
        case equal
        case assign
        /// Sends the selector in the second operand to the first, with the rest as arguments.
        case send
        /// Runs a block on the spot.
        case inline
    }

    /// Nil if the notation is malformed.
    init?(_ notation: String) {
        var rest: Substring = notation.filter { $0 != " " }[...]
        guard let parsed: Template = Self.parse(&rest), rest.isEmpty else { return nil }
        self = parsed
    }

    private static func parse(_ rest: inout Substring) -> Template? {
        guard var template: Template = parsePrimary(&rest) else { return nil }
        while true {
            if rest.take(".") {
                template = .member(template, rest.takeWord())
            } else if rest.take("(") {
                guard let parameters: [Parameter] = parseParameters(&rest) else { return nil }
                template = .call(template, parameters)
            } else {
                return template
            }
        }
    }

    private static func parsePrimary(_ rest: inout Substring) -> Template? {
        if rest.take("$") {
            return rest.take("*") ? .allArguments : Int(rest.takeWord()).map(Template.argument) ?? .receiver
        }
        if rest.take(".") { return .member(nil, rest.takeWord()) }
        if rest.take("{") {
            guard let body: Template = parse(&rest), rest.take("}") else { return nil }
            return .closure(body)
        }
        if rest.take("#") {
            guard let special: Special = Special(rawValue: rest.takeWord()), rest.take("(") else { return nil }
            return parseParameters(&rest).map { .special(special, $0) }
        }
        let word: String = rest.takeWord()
        return word.isEmpty ? nil : .name(word)
    }

    private static func parseParameters(_ rest: inout Substring) -> [Parameter]? {
        var parameters: [Parameter] = []
        while !rest.take(")") {
            var afterLabel: Substring = rest
            let word: String = afterLabel.takeWord()
            let hasLabel: Bool = afterLabel.take(":")
            if hasLabel { rest = afterLabel }
            let mayTrail: Bool = rest.take("^")
            guard let value: Template = parse(&rest), rest.take(",") || rest.first == ")" else { return nil }
            parameters.append(Parameter(label: hasLabel ? word : nil, value: value, mayTrail: mayTrail))
        }
        return parameters
    }
}

extension Substring {
    fileprivate mutating func take(_ character: Character) -> Bool {
        guard first == character else { return false }
        removeFirst()
        return true
    }

    fileprivate mutating func takeWord() -> String {
        let word: Substring = prefix { $0.isLetter || $0.isNumber || $0 == "_" }
        removeFirst(word.count)
        return String(word)
    }
}
