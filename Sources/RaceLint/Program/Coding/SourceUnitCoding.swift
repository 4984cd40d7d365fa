extension SourceUnit {
    /// A compact form for the cache. It may change with any build, so it is not for keeping.
    package func encoded() -> [UInt8] {
        var content: UnitWriter = UnitWriter()
        content.put(all: language, Int32(types.count), Int32(bodies.count), imports, types, aliases, functions)
        content.put(all: properties, bodies, directives, problems)
        for name in spellings.keys.sorted() { _ = content.index(of: name) }
        var table: UnitWriter = UnitWriter()
        table.count(content.names.count)
        for name in content.names {
            withUnsafeBytes(of: name.bits.littleEndian) { table.bytes += $0 }
            table.put(spellings[name])
        }
        return table.bytes + content.bytes
    }

    /// Nil unless the bytes are a whole unit whose indices are all in range.
    package init?(encoded bytes: UnsafeRawBufferPointer) {
        var reader: UnitReader = UnitReader(bytes)
        guard let unit: SourceUnit = try? Self.read(from: &reader), reader.isAtEnd else { return nil }
        self = unit
    }

    private static func read(from reader: inout UnitReader) throws(CorruptUnit) -> SourceUnit {
        let count: Int = try reader.count()
        var spellings: [Name: String] = Dictionary(minimumCapacity: count)
        reader.names.reserveCapacity(count)
        for _ in 0..<count {
            let name: Name = Name(bits: UInt64(littleEndian: try reader.take(8).loadUnaligned(as: UInt64.self)))
            reader.names.append(name)
            if let spelling: String = try String?(from: &reader) { spellings[name] = spelling }
        }
        let language: Language = try reader.get()
        reader.counts.types = try reader.count()
        reader.counts.bodies = try reader.count()
        let unit: SourceUnit = try SourceUnit(
            language: language, imports: reader.get(), types: reader.get(), aliases: reader.get(),
            functions: reader.get(), properties: reader.get(), bodies: reader.get(), spellings: spellings,
            directives: reader.get(), problems: reader.get())
        guard unit.types.count == reader.counts.types, unit.bodies.count == reader.counts.bodies,
            unit.types.enumerated().allSatisfy({ $1.parent ?? -1 < $0 })
        else { throw CorruptUnit() }
        return unit
    }
}

extension Comment: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        try self.init(text: reader.get(), position: reader.get())
    }

    func write(to writer: inout UnitWriter) { writer.put(all: text, position) }
}

extension SourceProblem: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        try self.init(message: reader.get(), position: reader.get())
    }

    func write(to writer: inout UnitWriter) { writer.put(all: message, position) }
}
