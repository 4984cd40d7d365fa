import RaceLintProgram

/// Has every kind of statement, expression, pattern and type.
let variedSwiftSource = ##"""
    import CoreData
    typealias Done = @MainActor (A & B, [K: V].Type) async -> (a: Int, [B]?) // racelint:disable x
    @objc(S) final class Store<T: P>: Base, @unchecked Sendable where T.U == V {
        enum Kind { case a(Int), b }
        static let (one, two) = (1, "é")
        var all: [T] = [] { didSet { super.changed(oldValue, #selector(f), \T.id) } }
        subscript(i: Int) -> T { get { all[i] } set { all[i] = newValue } }
        func f(_ p: P = .init(), done: Done) async throws -> R {
            defer { count += 1 }
            func again() { again(); print(#"\#(p)"#, /[(]x/) }
            var local: Int { get { 1 } set { _ = newValue } }
            async let a = Box<Int>(p as? Q ?? nil)
            for await (x, _) in p where x is Y { if x { continue } else { break } }
            repeat { local = true ? 1 : 2 } while !done
            switch try await a { case .a(let n?), let .b(n as Int): throw n; case 1: break; default: () }
            do { g { [weak self, q = p] in self?.h($0, [q: q]) } then: { _ in } } catch { return error }
            #if A
            let v = if #available(iOS 1, *) { p } else { #Predicate { $0 } }
            #endif
            guard let v else { return p
                #if B
                .b()
                #endif
            }
        }
    }
    #Preview { Store() }
    run()
    """##

/// Seeded edits of the kinds that half-typed and damaged files have.
struct ByteMutator: RandomNumberGenerator {
    private static let pieces = [
        "{", "}", "(", ")", "[", "]", "<", ">", "\"", "\"\"\"", "\\(", "#", "`", "/*", "/", "\n", "\r", ",", ".", ":",
        "?",
        "=", "@", "$9", "_", " let ", " func ", " case ", " in ", " as ", " await ", "\n#if A\n", "\n#else\n",
        "\n#endif\n",
    ]
    private var state: UInt64

    init(seed: Int) { state = UInt64(seed) }

    mutating func next() -> UInt64 {
        state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
        return (state ^ state >> 29) &* 0xBF58_476D_1CE4_E5B9
    }

    mutating func mutated(_ original: [UInt8]) -> [UInt8] {
        var bytes = original
        for _ in 0..<Int.random(in: 1...8, using: &self) where !bytes.isEmpty {
            let start = Int.random(in: bytes.indices, using: &self)
            let span = start..<min(bytes.count, start + Int.random(in: 1...40, using: &self))
            switch Int.random(in: 0..<16, using: &self) {
            case 0: bytes.removeSubrange(start...)
            case 1...4: bytes.removeSubrange(span)
            case 5...7: bytes[start] = UInt8.random(in: 0...255, using: &self)
            case 8...10: bytes.insert(contentsOf: Array(bytes[span]), at: Int.random(in: bytes.indices, using: &self))
            default: bytes.insert(contentsOf: Self.pieces.randomElement(using: &self)!.utf8, at: start)
            }
        }
        return bytes
    }
}

extension SourceUnit {
    var survivesCoding: Bool { encoded().withUnsafeBytes { SourceUnit(encoded: $0) } == self }
}
