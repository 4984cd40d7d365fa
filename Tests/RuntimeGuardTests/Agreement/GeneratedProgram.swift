/// A small program on the fixtures' store. It makes one confined value, takes it along a random way through tasks,
/// queues, actors and functions, and touches it at the end. It does not know whether that is a race.
struct GeneratedProgram {
    let seed: UInt64
    let source: String
    /// It stores an actor's model in an object outside the actor, which the linter forbids even if nothing races.
    let keepsActorsModel: Bool

    var type: String { "Program\(seed)" }
    var scenario: String { "program\(seed)" }
    var file: String { "\(type).swift" }

    init(seed: UInt64) {
        self.seed = seed
        var random = SeededRandom(state: seed)
        let subject = Subject.all.randomElement(using: &random)!
        let cargo = Cargo.all(for: subject, touch: subject.touches.randomElement(using: &random)!)
            .randomElement(using: &random)!
        let way = Hop.way(to: subject.home, using: &random)
        keepsActorsModel = subject.type == "Note" && subject.home == .keeper && cargo.type == "Agent#"

        let types = [
            ("cargo", cargo.type), ("context", "StoreContext"), ("otherContext", "StoreContext"),
            ("queue", "DispatchQueue"), ("otherQueue", "DispatchQueue"), ("keeper", "Keeper#"),
        ]
        var (body, declarations) = (cargo.use, [subject.declaration, cargo.declaration])
        for (number, hop) in way.enumerated().reversed() {
            let words = Set(body.split { !$0.isLetter })
            let needed = types.filter { words.contains($0.0[...]) }
            let parameters = needed.map { "\($0.0): \($0.1.hasPrefix("()") ? "@escaping " : "")\($0.1)" }
            let fill = { (template: String) in
                template.replacing("CALL", with: "step#_\(number)(\(needed.map { "\($0.0): \($0.0)" }.list))")
                    .replacing("FUNC", with: "func step#_\(number)(\(parameters.list))")
                    .replacing("BODY", with: "\n\(body)\n")
            }
            declarations.append(fill(hop.declaration))
            body = fill(hop.statement)
        }
        source = """
            import Dispatch
            import RuntimeGuard

            @globalActor actor Archive# { static let shared = Archive#() }
            actor Visitor# {}
            actor Keeper# {
                let own: StoreContext
                init(container: StoreContainer) {
                    own = container.newContext()
                    own.confine(to: .actor(self))
                }
            }
            \(declarations.filter { !$0.isEmpty }.joined(separator: "\n"))

            enum Program#: Scenario {
                static let file = ""
                @MainActor static func run() async throws {
                    let container = try StoreContainer.sample()
                    let context = container.newBackgroundContext()
                    let otherContext = container.newBackgroundContext()
                    let queue = DispatchQueue(label: "one")
                    let otherQueue = DispatchQueue(label: "other")
                    let keeper = Keeper#(container: container)
            \(subject.making)
            let cargo: \(cargo.type) = \(cargo.making)
            \(body)
                }
            }

            """.replacing("#", with: "\(seed)")
    }
}

extension [String] {
    fileprivate var list: String { joined(separator: ", ") }
}

/// SplitMix64.
struct SeededRandom: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let first = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        let second = (first ^ (first >> 27)) &* 0x94D0_49BB_1331_11EB
        return second ^ (second >> 31)
    }
}
