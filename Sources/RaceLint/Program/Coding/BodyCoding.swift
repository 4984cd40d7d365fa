extension Body: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        let slots: [Name] = try reader.get()
        reader.counts.slots = slots.count
        reader.counts.closures = try reader.count()
        try self.init(statements: reader.get(), closures: reader.get(), slots: slots)
        guard closures.count == reader.counts.closures else { throw CorruptUnit() }
    }

    func write(to writer: inout UnitWriter) { writer.put(all: slots, Int32(closures.count), statements, closures) }
}

extension Closure: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        try self.init(
            parameters: reader.get(), parameterSlots: reader.indices(below: reader.counts.slots),
            captureList: reader.get(), captured: reader.indices(below: reader.counts.slots),
            capturesSelfWeakly: reader.get(), attributes: reader.get(), modifiers: reader.get(), result: reader.get(),
            statements: reader.get(), position: reader.get())
    }

    func write(to writer: inout UnitWriter) {
        writer.put(
            all: parameters, parameterSlots, captureList, captured, capturesSelfWeakly, attributes, modifiers, result,
            statements, position)
    }
}

extension Capture: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        try self.init(slot: reader.slot(), value: reader.get())
    }

    func write(to writer: inout UnitWriter) { writer.put(all: slot, value) }
}

extension Statement: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        let tag: UInt8 = try reader.descend()
        defer { reader.ascend() }
        switch tag {
        case 0: self = try .expression(reader.get())
        case 1: self = try .bind(reader.get(), reader.get(), reader.get())
        case 2: self = try .bindConcurrently(reader.get(), reader.get(), reader.get())
        case 3: self = try .branch(reader.get(), then: reader.get(), otherwise: reader.get())
        case 4: self = try .select(reader.get(), reader.get())
        case 5: self = try .forEach(reader.get(), in: reader.get(), isAwaited: reader.get(), reader.get(), reader.get())
        case 6: self = try .loop(reader.get(), reader.get())
        case 7: self = try .attempt(reader.get(), catches: reader.get())
        case 8: self = try .deferred(reader.get())
        case 9: self = try .alternatives(reader.get())
        case 10: self = try .return(reader.get(), reader.get())
        case 11: self = try .throw(reader.get(), reader.get())
        case 12: self = .break
        case 13: self = .continue
        default: throw CorruptUnit()
        }
    }

    func write(to writer: inout UnitWriter) {
        switch self {
        case .expression(let value): writer.put(tag: 0, value)
        case .bind(let pattern, let type, let value): writer.put(tag: 1, pattern, type, value)
        case .bindConcurrently(let pattern, let value, let position): writer.put(tag: 2, pattern, value, position)
        case .branch(let conditions, let then, let otherwise): writer.put(tag: 3, conditions, then, otherwise)
        case .select(let subject, let arms): writer.put(tag: 4, subject, arms)
        case .forEach(let pattern, let sequence, let isAwaited, let body, let position):
            writer.put(tag: 5, pattern, sequence, isAwaited, body, position)
        case .loop(let conditions, let body): writer.put(tag: 6, conditions, body)
        case .attempt(let body, let catches): writer.put(tag: 7, body, catches)
        case .deferred(let body): writer.put(tag: 8, body)
        case .alternatives(let branches): writer.put(tag: 9, branches)
        case .return(let value, let position): writer.put(tag: 10, value, position)
        case .throw(let value, let position): writer.put(tag: 11, value, position)
        case .break: writer.tag(12)
        case .continue: writer.tag(13)
        }
    }
}

extension Arm: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        try self.init(patterns: reader.get(), conditions: reader.get(), statements: reader.get())
    }

    func write(to writer: inout UnitWriter) { writer.put(all: patterns, conditions, statements) }
}

extension Condition: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        switch try reader.tag() {
        case 0: self = try .test(reader.get())
        case 1: self = try .match(reader.get(), reader.get())
        case 2: self = .unknown
        default: throw CorruptUnit()
        }
    }

    func write(to writer: inout UnitWriter) {
        switch self {
        case .test(let value): writer.put(tag: 0, value)
        case .match(let pattern, let value): writer.put(tag: 1, pattern, value)
        case .unknown: writer.tag(2)
        }
    }
}

extension Pattern: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        let tag: UInt8 = try reader.descend()
        defer { reader.ascend() }
        switch tag {
        case 0: self = .ignore
        case 1: self = try .bind(reader.slot())
        case 2: self = try .tuple(reader.get())
        case 3: self = try .enumCase(reader.get(), reader.get())
        case 4: self = try .cast(reader.get(), reader.get())
        case 5: self = try .unwrap(reader.get())
        case 6: self = try .equal(reader.get())
        default: throw CorruptUnit()
        }
    }

    func write(to writer: inout UnitWriter) {
        switch self {
        case .ignore: writer.tag(0)
        case .bind(let slot): writer.put(tag: 1, slot)
        case .tuple(let elements): writer.put(tag: 2, elements)
        case .enumCase(let name, let payload): writer.put(tag: 3, name, payload)
        case .cast(let inner, let type): writer.put(tag: 4, inner, type)
        case .unwrap(let inner): writer.put(tag: 5, inner)
        case .equal(let value): writer.put(tag: 6, value)
        }
    }
}
