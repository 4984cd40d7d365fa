import RaceLintProgram

/// Gives each distinct value a number, so that large values compare and hash as integers.
struct Interner<Element: Hashable> {
    private(set) var elements: [Element] = []
    private var numbers: [Hashed<Element>: Int32] = [:]

    init(zero: Element) { _ = number(of: zero) }

    mutating func number(of element: Element) -> Int32 {
        let key: Hashed<Element> = Hashed(element)
        if let known: Int32 = numbers[key] { return known }
        let next: Int32 = Int32(elements.count)
        elements.append(element)
        numbers[key] = next
        return next
    }

    subscript(number: Int32) -> Element { elements[Int(number)] }
}

/// A key that is hashed once, so that a growing dictionary and a colliding key never look inside it.
struct Hashed<Key: Hashable>: Hashable {
    private let hash: Int
    private let key: Key

    init(_ key: Key) { (hash, self.key) = (key.hashValue, key) }

    func hash(into hasher: inout Hasher) { hasher.combine(hash) }

    // swift-format-ignore: NoLeadingUnderscores
    func _rawHashValue(seed: Int) -> Int { Name(bits: UInt64(truncatingIfNeeded: hash))._rawHashValue(seed: seed) }
}
