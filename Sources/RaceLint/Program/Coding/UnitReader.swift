struct CorruptUnit: Error {}

/// Reads what `UnitWriter` wrote, and checks every length, tag and index.
struct UnitReader {
    /// Well above what a front end makes. It keeps corrupt bytes from overflowing the stack.
    private static let depthLimit: Int = 4_000

    var names: [Name] = []
    /// How many there are of each thing that an index can refer to.
    var counts: (types: Int, bodies: Int, slots: Int, closures: Int) = (0, 0, 0, 0)
    private let bytes: UnsafeRawBufferPointer
    private var offset: Int = 0
    private var line: Int32 = 0
    private var depth: Int = 0

    init(_ bytes: UnsafeRawBufferPointer) { self.bytes = bytes }

    var isAtEnd: Bool { offset == bytes.count }

    mutating func tag() throws(CorruptUnit) -> UInt8 {
        guard offset < bytes.count else { throw CorruptUnit() }
        offset += 1
        return bytes[offset - 1]
    }

    mutating func number() throws(CorruptUnit) -> UInt32 {
        var value: UInt32 = 0
        var shift: UInt32 = 0
        while shift < 32 {
            let byte: UInt8 = try tag()
            value |= UInt32(byte & 0x7F) &<< shift
            if byte < 0x80 { return value }
            shift += 7
        }
        throw CorruptUnit()
    }

    /// The length of a list. Every element takes at least a byte.
    mutating func count() throws(CorruptUnit) -> Int { Int(try index(below: bytes.count - offset)) }

    mutating func index(below limit: Int) throws(CorruptUnit) -> Int32 {
        guard let value: Int32 = Int32(exactly: try number()), value < limit else { throw CorruptUnit() }
        return value
    }

    mutating func take(_ length: Int) throws(CorruptUnit) -> UnsafeRawBufferPointer {
        guard length <= bytes.count - offset else { throw CorruptUnit() }
        offset += length
        return UnsafeRawBufferPointer(rebasing: bytes[offset - length..<offset])
    }

    mutating func get<Part: UnitPart>() throws(CorruptUnit) -> Part { try Part(from: &self) }

    mutating func slot() throws(CorruptUnit) -> Slot { try index(below: counts.slots) }

    /// Reads a list of indices.
    mutating func indices(below limit: Int) throws(CorruptUnit) -> [Int32] {
        let values: [Int32] = try get()
        guard values.allSatisfy({ $0 < limit }) else { throw CorruptUnit() }
        return values
    }

    mutating func optionalIndex(below limit: Int) throws(CorruptUnit) -> Int32? {
        try get() ? try index(below: limit) : nil
    }

    mutating func position() throws(CorruptUnit) -> Position {
        let step: UInt32 = try number()
        line &+= Int32(bitPattern: step >> 1 ^ (0 &- (step & 1)))
        return Position(line: line, column: Int32(bitPattern: try number()))
    }

    /// Reads the tag of a recursive value. The caller must `ascend` after it.
    mutating func descend() throws(CorruptUnit) -> UInt8 {
        depth += 1
        guard depth <= Self.depthLimit else { throw CorruptUnit() }
        return try tag()
    }

    mutating func ascend() { depth -= 1 }
}
