import RaceLintProgram

/// What a local name stands for. Closures are given by their index in the body.
enum LocalMeaning {
    case variable(Slot)
    /// The overloads of a local function.
    case functions([Int32])
    case computed(getter: Int32)
}

/// The local names that are visible at one point of a body.
struct Scopes {
    private var visible: [Name: LocalMeaning] = [:]
    private var hidden: [(name: Name, meaning: LocalMeaning?)] = []
    private var starts: [Int] = []

    var depth: Int { starts.count }

    subscript(name: Name) -> LocalMeaning? { visible[name] }

    mutating func define(_ name: Name, as meaning: LocalMeaning) {
        hidden.append((name, visible.updateValue(meaning, forKey: name)))
    }

    mutating func open() { starts.append(hidden.count) }

    mutating func close() {
        let start: Int = starts.removeLast()
        while hidden.count > start {
            let (name, meaning): (Name, LocalMeaning?) = hidden.removeLast()
            visible[name] = meaning
        }
    }

    /// What the innermost scope defines.
    var innermost: [Name: LocalMeaning] {
        var result: [Name: LocalMeaning] = [:]
        for entry in hidden[(starts.last ?? 0)...] { result[entry.name] = visible[entry.name] }
        return result
    }
}
