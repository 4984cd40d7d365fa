extension Bool: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        self = try reader.tag() != 0
    }

    func write(to writer: inout UnitWriter) {
        writer.tag(self ? 1 : 0)
    }
}

extension Int32: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        self = try reader.index(below: .max)
    }

    func write(to writer: inout UnitWriter) {
        writer.number(UInt32(bitPattern: self))
    }
}

extension String: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        self.init(decoding: try reader.take(Int(try reader.index(below: .max))), as: UTF8.self)
    }

    func write(to writer: inout UnitWriter) {
        writer.count(utf8.count)
        writer.bytes += utf8
    }
}

extension Name: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        let index: Int32 = try reader.index(below: reader.names.count)
        self = reader.names[Int(index)]
    }

    func write(to writer: inout UnitWriter) {
        writer.count(writer.index(of: self))
    }
}

extension Position: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        self = try reader.position()
    }

    func write(to writer: inout UnitWriter) {
        writer.position(self)
    }
}

extension Modifiers: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        self.init(rawValue: try reader.number())
    }

    func write(to writer: inout UnitWriter) {
        writer.number(rawValue)
    }
}

extension Optional: UnitPart where Wrapped: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        self = try reader.tag() == 0 ? nil : .some(try Wrapped(from: &reader))
    }

    func write(to writer: inout UnitWriter) {
        writer.put(self != nil)
        self?.write(to: &writer)
    }
}

extension Array: UnitPart where Element: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        self = []
        let count: Int = try reader.count()
        guard count > 0 else { return }
        reserveCapacity(Swift.min(count, 1024))
        for _ in 0..<count { append(try Element(from: &reader)) }
    }

    func write(to writer: inout UnitWriter) {
        writer.count(count)
        for element in self { element.write(to: &writer) }
    }
}

extension UnitPart where Self: RawRepresentable<UInt8> {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        guard let value: Self = Self(rawValue: try reader.tag()) else { throw CorruptUnit() }
        self = value
    }

    func write(to writer: inout UnitWriter) {
        writer.tag(rawValue)
    }
}

extension Language: UnitPart {}
extension TypeKind: UnitPart {}
extension Operator: UnitPart {}
