/// How a name is used. With no SDK at hand, this is all that says what to declare it as.
struct Usage: OptionSet {
    let rawValue: UInt16

    static let value: Usage = Usage(rawValue: 1 << 0)
    static let function: Usage = Usage(rawValue: 1 << 1)
    static let receiver: Usage = Usage(rawValue: 1 << 2)
    /// In a cast, or alone between angle brackets.
    static let possibleType: Usage = Usage(rawValue: 1 << 3)
    static let pointee: Usage = Usage(rawValue: 1 << 4)
    /// Directly before a variable's name.
    static let type: Usage = Usage(rawValue: 1 << 5)
    /// Subclassed, extended or named by `@class`.
    static let `class`: Usage = Usage(rawValue: 1 << 6)
    /// A macro that decorates a declaration.
    static let annotation: Usage = Usage(rawValue: 1 << 7)
    static let annotationWithArguments: Usage = Usage(rawValue: 1 << 8)
    /// A macro in the manner of `NS_ENUM`.
    static let enumeration: Usage = Usage(rawValue: 1 << 9)
}

/// The names that some files declare and use.
struct NameCensus {
    var uses: [String: Usage] = [:]
    var usedProtocols: Set<String> = []
    var classes: Set<String> = []
    var protocols: Set<String> = []
    var macros: Set<String> = []
    /// Functions, variables, typedefs and enumerators at file scope.
    var globals: Set<String> = []

    mutating func add(_ other: NameCensus) {
        uses.merge(other.uses) { $0.union($1) }
        usedProtocols.formUnion(other.usedProtocols)
        classes.formUnion(other.classes)
        protocols.formUnion(other.protocols)
        macros.formUnion(other.macros)
        globals.formUnion(other.globals)
    }

    mutating func note(_ usage: Usage, of name: String) { uses[name, default: []].formUnion(usage) }

    /// Learns from clang's errors what the tokens did not show. Returns whether any was news.
    mutating func learn(from errors: [String]) -> Bool {
        let lessons: [(prefix: String, usage: Usage)] = [
            ("use of undeclared identifier '", .value), ("unknown type name '", .type), ("unknown receiver '", .value),
        ]
        var hasLearned: Bool = false
        for error in errors {
            for lesson in lessons where error.hasPrefix(lesson.prefix) {
                let name: String = String(error.dropFirst(lesson.prefix.count).prefix { $0 != "'" })
                guard !Keywords.all.contains(name), name.utf8.allSatisfy(\.isWordPart) else { continue }
                let wasMacro: Bool = macros.remove(name) != nil
                let wasGlobal: Bool = globals.remove(name) != nil
                hasLearned = hasLearned || wasMacro || wasGlobal || uses[name]?.contains(lesson.usage) != true
                note(lesson.usage, of: name)
            }
        }
        return hasLearned
    }
}
