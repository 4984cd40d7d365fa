import RaceLintProgram

/// Interns sets of atoms, and combines them.
final class ValueTable {
    /// Deeper parts are dropped, and so become unknown. With the limit on a set's size, this keeps the values finite.
    private static let deepestNesting: UInt8 = 5
    private static let mostAtoms: Int = 12

    private struct Entry {
        let atoms: [Atom]
        let traits: AtomTraits
        let depth: UInt8
    }

    private struct Pair: Hashable {
        let left: AtomSet
        let right: AtomSet
    }

    private let types: TypeTable
    private var atomNumbers: Interner<Atom> = Interner(zero: .nil)
    private var sets: Interner<[Int32]> = Interner(zero: [])
    private var entries: [Entry] = [Entry(atoms: [], traits: [], depth: 0)]
    /// By the number of their atom. Empty where there is none yet.
    private var singletons: [AtomSet] = []
    private var unions: [Pair: AtomSet] = [:]

    init(types: TypeTable) { self.types = types }

    subscript(set: AtomSet) -> [Atom] { entries[Int(set.number)].atoms }

    subscript(value: Value) -> [Atom] { self[value.atoms] }

    func has(_ traits: AtomTraits, _ value: Value) -> Bool {
        !value.atoms.isEmpty && !entries[Int(value.atoms.number)].traits.isDisjoint(with: traits)
    }

    func origins(_ value: Value) -> [Origin] { has(.confined, value) ? self[value].compactMap(\.origin) : [] }

    func value(_ atom: Atom, type: TypeID = .unknown, trail: Trail = .none) -> Value {
        Value(type: type, atoms: singleton(atom), trail: trail)
    }

    func set(_ atoms: [Atom]) -> AtomSet {
        guard atoms.count > 1 else { return atoms.isEmpty ? .empty : singleton(atoms[0]) }
        var numbers: [Int32] = Set(atoms.map { atomNumbers.number(of: limited($0)) }).sorted()
        if numbers.count > Self.mostAtoms {
            numbers = Array(numbers.filter { atomNumbers[$0].origin != nil }.prefix(4 * Self.mostAtoms))
        }
        return set(numbered: numbers)
    }

    private func singleton(_ atom: Atom) -> AtomSet {
        let number: Int = Int(atomNumbers.number(of: limited(atom)))
        while singletons.count <= number { singletons.append(.empty) }
        if singletons[number].isEmpty { singletons[number] = set(numbered: [Int32(number)]) }
        return singletons[number]
    }

    private func set(numbered numbers: [Int32]) -> AtomSet {
        let number: Int32 = sets.number(of: numbers)
        if Int(number) == entries.count { entries.append(describe(numbers.map { atomNumbers[$0] })) }
        return AtomSet(number: number)
    }

    /// Either of two values.
    func join(_ left: Value, _ right: Value) -> Value {
        if left == right { return left }
        let isLeftTrail: Bool = has(.confined, left) && (left.trail != .none || !has(.confined, right))
        return Value(
            type: commonType(left.type, right.type), atoms: union(left.atoms, right.atoms),
            trail: isLeftTrail ? left.trail : right.trail)
    }

    func join(_ left: Value?, _ right: Value) -> Value { left.map { join($0, right) } ?? right }

    func join(all: [Value]) -> Value { all.reduce(nil) { join($0, $1) } ?? .unknown }

    func filter(_ value: Value, _ keep: (Atom) -> Bool) -> Value {
        guard !value.atoms.isEmpty, !self[value].allSatisfy(keep) else { return value }
        return Value(type: value.type, atoms: set(self[value].filter(keep)), trail: value.trail)
    }

    /// Replaces atoms at any depth, in the parts that have one of `traits`.
    func map(_ value: Value, having traits: AtomTraits, intoClosures: Bool = true, _ transform: (Atom) -> Atom?)
        -> Value
    {
        guard has(traits, value) else { return value }
        var done: [AtomSet: AtomSet] = [:]
        func visit(_ part: Value) -> Value {
            guard has(traits, part) else { return part }
            if let known: AtomSet = done[part.atoms] { return Value(type: part.type, atoms: known, trail: part.trail) }
            let mapped: [Atom] = self[part].compactMap { atom in
                if case .closure = atom, !intoClosures { return atom }
                return transform(mapParts(of: atom, visit))
            }
            let atoms: AtomSet = mapped == self[part] && mapped.count <= Self.mostAtoms ? part.atoms : set(mapped)
            if part != value { done[part.atoms] = atoms }
            return Value(type: part.type, atoms: atoms, trail: part.trail)
        }
        return visit(value)
    }

    func mapOrigins(
        _ value: Value, having traits: AtomTraits = .confined, intoClosures: Bool = true,
        _ transform: (inout Origin, _ isModel: Bool) -> Void
    ) -> Value {
        map(value, having: traits, intoClosures: intoClosures) { atom in
            guard var origin: Origin = atom.origin else { return atom }
            transform(&origin, atom.isModel)
            return atom.isModel ? .model(origin) : .context(origin)
        }
    }

    /// The value itself, and each part of a record in it, that has a model or a context.
    func confinedParts(_ value: Value) -> [Value] {
        guard has(.confined, value) else { return [] }
        var found: [Value] = origins(value).isEmpty ? [] : [value]
        for case .record(let record) in self[value] { found += record.fields.flatMap { confinedParts($0.value) } }
        return found
    }

    /// Its own origins, and those in the fields of its records.
    func heldOrigins(_ value: Value) -> [Origin] { confinedParts(value).flatMap(origins) }

    private func mapParts(of atom: Atom, _ transform: (Value) -> Value) -> Atom {
        switch atom {
        case .record(var record):
            for position in record.fields.indices {
                record.fields[position].value = transform(record.fields[position].value)
            }
            return .record(record)
        case .closure(var closure):
            closure.captures = closure.captures.map(transform)
            return .closure(closure)
        case .function(let routine, let receiver): return .function(routine, transform(receiver))
        case .stream(let place, let element): return .stream(place, transform(element))
        default: return atom
        }
    }

    private func limited(_ atom: Atom) -> Atom {
        var isTooDeep: Bool = false
        forEachPart(of: atom) { isTooDeep = isTooDeep || entries[Int($0.atoms.number)].depth >= Self.deepestNesting }
        return isTooDeep ? mapParts(of: atom) { trimmed($0, toDepth: Self.deepestNesting - 1) } : atom
    }

    private func forEachPart(of atom: Atom, _ visit: (Value) -> Void) {
        switch atom {
        case .record(let record): for field in record.fields { visit(field.value) }
        case .closure(let closure): for capture in closure.captures { visit(capture) }
        case .function(_, let part), .stream(_, let part): visit(part)
        default: break
        }
    }

    private func trimmed(_ value: Value, toDepth depth: UInt8) -> Value {
        guard entries[Int(value.atoms.number)].depth > depth else { return value }
        let atoms: [Atom] = self[value].compactMap { atom in
            if depth > 0 { return mapParts(of: atom) { trimmed($0, toDepth: depth - 1) } }
            return describe([atom]).depth == 0 ? atom : nil
        }
        return Value(type: value.type, atoms: set(atoms), trail: value.trail)
    }

    private func describe(_ atoms: [Atom]) -> Entry {
        var traits: AtomTraits = []
        var depth: UInt8 = 0
        for atom in atoms {
            traits.formUnion(ownTraits(of: atom))
            forEachPart(of: atom) { part in
                let inner: Entry = entries[Int(part.atoms.number)]
                traits.formUnion(inner.traits)
                depth = max(depth, inner.depth + 1)
            }
        }
        return Entry(atoms: atoms, traits: traits, depth: depth)
    }

    private func ownTraits(of atom: Atom) -> AtomTraits {
        switch atom {
        case .nil, .emptyCollection, .boolean, .symbol, .record: return []
        case .closure, .function, .sink: return [.callable, .substantial]
        case .reference: return [.changeable, .substantial]
        case .context(let origin), .model(let origin):
            var isChangeable: Bool = origin.isLocal || origin.owner == .unknown
            if case .stretch = origin.owner { isChangeable = true }
            let isPassing: Bool = origin.state == .detached || origin.state == .unsaved
            let traits: AtomTraits =
                isChangeable || isPassing ? [.confined, .substantial, .changeable] : [.confined, .substantial]
            return origin.identity.isUnidentified ? traits.union(.unidentified) : traits
        default: return .substantial
        }
    }

    private func union(_ left: AtomSet, _ right: AtomSet) -> AtomSet {
        if left == right { return left }
        let key: Pair = Pair(left: left, right: right)
        if let known: AtomSet = unions[key] { return known }
        var atoms: [Atom] = mergingInstances(self[left] + self[right])
        // A constant or a queue says nothing once the value may also be something else.
        let isEitherUnknown: Bool = left.isEmpty || right.isEmpty
        atoms.removeAll { atom in
            switch atom {
            case .boolean: true
            case .record(let record):
                isEitherUnknown && record.tag != .instance && !record.fields.contains { has(.confined, $0.value) }
            case .symbol, .token, .readOnly, .mainQueue, .serialQueue, .concurrentQueue: isEitherUnknown
            case .stream(let place, _): isEitherUnknown && place != nil
            default: false
            }
        }
        if isEitherUnknown && atoms.allSatisfy(\.isAbsence) { atoms = [] }
        let result: AtomSet = set(atoms)
        unions[key] = result
        return result
    }

    /// Instances are joined field by field, or every assignment in a branch would double them.
    private func mergingInstances(_ atoms: [Atom]) -> [Atom] {
        var merged: Record?
        var others: [Atom] = []
        for atom in atoms {
            guard case .record(let record) = atom, record.tag == .instance else {
                others.append(atom)
                continue
            }
            var fields: [Record.Field] = merged?.fields ?? []
            for field in record.fields {
                if let position: Int = fields.firstIndex(where: { $0.name == field.name }) {
                    fields[position].value = join(fields[position].value, field.value)
                } else {
                    fields.append(field)
                }
            }
            merged = Record(tag: .instance, fields: fields.sorted { $0.name?.bits ?? 0 < $1.name?.bits ?? 0 })
        }
        return others + (merged.map { [.record($0)] } ?? [])
    }

    private func commonType(_ left: TypeID, _ right: TypeID) -> TypeID {
        if left == right || right == .unknown { return left }
        if left == .unknown { return right }
        guard let first: Nominal = types.nominal(left), let second: Nominal = types.nominal(right) else {
            return .unknown
        }
        if first.isCollection && second.isCollection {
            let element: TypeID = commonType(
                types.arguments(left).last ?? .unknown, types.arguments(right).last ?? .unknown)
            return types.applying(first.role == .collection ? first : second, to: [element])
        }
        return first.ancestors.first { second.inherits(from: $0) && ($0.isDeclared || $0.role != .plain) }?.type
            ?? .unknown
    }
}
