/// A part of a `SourceUnit` that can be stored.
protocol UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit)
    func write(to writer: inout UnitWriter)
}

/// Numbers take seven bits a byte, names are indices into a table, and lines are relative to the previous position.
struct UnitWriter {
    var bytes: [UInt8] = []
    private(set) var names: [Name] = []
    private var indices: [Name: Int] = [:]
    private var line: Int32 = 0

    mutating func tag(_ value: UInt8) { bytes.append(value) }

    mutating func number(_ value: UInt32) {
        var rest: UInt32 = value
        while rest >= 0x80 {
            bytes.append(UInt8(truncatingIfNeeded: rest) | 0x80)
            rest >>= 7
        }
        bytes.append(UInt8(rest))
    }

    mutating func count(_ value: Int) { number(UInt32(value)) }

    mutating func put(_ part: some UnitPart) { part.write(to: &self) }

    mutating func put<each Part: UnitPart>(tag: UInt8, _ parts: repeat each Part) {
        bytes.append(tag)
        repeat (each parts).write(to: &self)
    }

    mutating func put<each Part: UnitPart>(all parts: repeat each Part) {
        repeat (each parts).write(to: &self)
    }

    mutating func index(of name: Name) -> Int {
        if let index: Int = indices[name] { return index }
        indices[name] = names.count
        names.append(name)
        return names.count - 1
    }

    mutating func position(_ position: Position) {
        let step: Int32 = position.line &- line
        line = position.line
        number(UInt32(bitPattern: step << 1 ^ step >> 31))
        number(UInt32(bitPattern: position.column))
    }
}
