extension Expression: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        let tag: UInt8 = try reader.descend()
        defer { reader.ascend() }
        switch tag {
        case 0: self = try .local(reader.slot(), reader.get())
        case 1: self = try .name(reader.get(), isAwaited: reader.get(), reader.get())
        case 2: self = .super
        case 3: self = try .type(reader.get())
        case 4: self = try .member(reader.get(), reader.get(), isAwaited: reader.get(), reader.get())
        case 5: self = try .call(reader.get())
        case 6: self = try .closure(reader.index(below: reader.counts.closures))
        case 7: self = try .keyPath(reader.get(), reader.get())
        case 8: self = try .selector(reader.get())
        case 9: self = try .literal(reader.get())
        case 10: self = try .interpolation(reader.get(), reader.get())
        case 11: self = try .array(reader.get())
        case 12: self = try .dictionary(keys: reader.get(), values: reader.get())
        case 13: self = try .tuple(reader.get())
        case 14: self = try .cast(reader.get(), reader.get())
        case 15: self = try .assign(reader.get(), reader.get(), isCompound: reader.get(), reader.get())
        case 16: self = try .operation(reader.get(), reader.get())
        case 17: self = try .conditional(reader.get(), then: reader.get(), otherwise: reader.get())
        case 18: self = try .statement(reader.get())
        case 19: self = .unknown
        default: throw CorruptUnit()
        }
    }

    func write(to writer: inout UnitWriter) {
        switch self {
        case .local(let slot, let position): writer.put(tag: 0, slot, position)
        case .name(let name, let isAwaited, let position): writer.put(tag: 1, name, isAwaited, position)
        case .super: writer.tag(2)
        case .type(let type): writer.put(tag: 3, type)
        case .member(let base, let name, let isAwaited, let position):
            writer.put(tag: 4, base, name, isAwaited, position)
        case .call(let call): writer.put(tag: 5, call)
        case .closure(let index): writer.put(tag: 6, index)
        case .keyPath(let names, let position): writer.put(tag: 7, names, position)
        case .selector(let name): writer.put(tag: 8, name)
        case .literal(let literal): writer.put(tag: 9, literal)
        case .interpolation(let values, let position): writer.put(tag: 10, values, position)
        case .array(let elements): writer.put(tag: 11, elements)
        case .dictionary(let keys, let values): writer.put(tag: 12, keys, values)
        case .tuple(let elements): writer.put(tag: 13, elements)
        case .cast(let value, let type): writer.put(tag: 14, value, type)
        case .assign(let target, let value, let isCompound, let position):
            writer.put(tag: 15, target, value, isCompound, position)
        case .operation(let kind, let operands): writer.put(tag: 16, kind, operands)
        case .conditional(let test, let then, let otherwise): writer.put(tag: 17, test, then, otherwise)
        case .statement(let statement): writer.put(tag: 18, statement)
        case .unknown: writer.tag(19)
        }
    }
}

extension Call: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        try self.init(callee: reader.get(), arguments: reader.get(), isAwaited: reader.get(), position: reader.get())
    }

    func write(to writer: inout UnitWriter) { writer.put(all: callee, arguments, isAwaited, position) }
}

extension Argument: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        try self.init(label: reader.get(), value: reader.get(), isTrailing: reader.get())
    }

    func write(to writer: inout UnitWriter) { writer.put(all: label, value, isTrailing) }
}

extension Literal: UnitPart {
    init(from reader: inout UnitReader) throws(CorruptUnit) {
        switch try reader.tag() {
        case 0: self = .nil
        case 1: self = try .boolean(reader.get())
        case 2: self = try .string(reader.get())
        case 3: self = .number
        default: throw CorruptUnit()
        }
    }

    func write(to writer: inout UnitWriter) {
        switch self {
        case .nil: writer.tag(0)
        case .boolean(let value): writer.put(tag: 1, value)
        case .string(let text): writer.put(tag: 2, text)
        case .number: writer.tag(3)
        }
    }
}
