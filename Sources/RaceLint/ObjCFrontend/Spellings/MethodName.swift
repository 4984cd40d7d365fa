/// The Swift name that a selector of the project's own is given, alike where it is declared and where it is sent.
struct MethodName: Equatable {
    var base: String
    /// One for each colon.
    var labels: [String?]

    var isInitializer: Bool { base == "init" }

    init(selector: String, isClassMethod: Bool = false) {
        let pieces: [String] = selector.split(separator: ":", omittingEmptySubsequences: false).map(String.init)
        base = pieces[0]
        labels = pieces.dropLast().enumerated().map { $0.offset == 0 || $0.element.isEmpty ? nil : $0.element }
        if !isClassMethod, base.hasPrefix("init"), base.dropFirst(4).first?.isLowercase != true {
            let rest: Substring = base.dropFirst(base.hasPrefix("initWith") ? 8 : 4)
            if !labels.isEmpty, !rest.isEmpty { labels[0] = Self.lowercasingFirstWord(rest) }
            base = "init"
        } else if selector == "dealloc" {
            base = "deinit"
        }
    }

    static func setter(of property: String) -> String {
        "set\(property.prefix(1).uppercased())\(property.dropFirst()):"
    }

    /// `title` for `setTitle:`.
    static func property(setBy selector: String) -> String? {
        let name: Substring = selector.dropFirst(3).dropLast()
        guard selector.hasPrefix("set"), selector.hasSuffix(":"), name.first?.isUppercase == true, !name.contains(":")
        else { return nil }
        return name.dropFirst().first?.isUppercase == true ? String(name) : lowercasingFirstWord(name)
    }

    /// `URLString` gives `urlString`.
    private static func lowercasingFirstWord(_ text: Substring) -> String {
        let capitals: Int = text.prefix(while: \.isUppercase).count
        let length: Int = capitals > 1 && text.count > capitals + 1 ? capitals - 1 : capitals
        return text.prefix(length).lowercased() + text.dropFirst(length)
    }
}
