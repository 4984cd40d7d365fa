/// A small program on the store, in a file of its own.
protocol Scenario {
    static var file: String { get }
    @MainActor static func run() async throws
}

extension Scenario {
    /// The type's name in lower case, with hyphens between its words.
    static var name: String {
        String("\(self)".flatMap { $0.isUppercase ? "-" + $0.lowercased() : String($0) }.dropFirst())
    }
}
