import RaceLintProgram

/// Works out which outer slots each closure of a body needs.
struct CaptureGraph {
    /// Stands for the body's own code where a closure's index is expected.
    static let body: Int32 = -1

    private var owners: [Int32] = []
    /// For each closure, those that make or mention it.
    private var users: [[Int32]] = []
    private var uses: [(slot: Slot, closure: Int32)] = []

    mutating func addSlot(ownedBy closure: Int32) { owners.append(closure) }

    mutating func addClosure() { users.append([]) }

    mutating func use(_ slot: Slot, in closure: Int32) {
        if slot != 0, closure != Self.body, owners[Int(slot)] != closure { uses.append((slot, closure)) }
    }

    mutating func mention(_ mentioned: Int32, in closure: Int32) {
        if closure != Self.body, users[Int(mentioned)].last != closure { users[Int(mentioned)].append(closure) }
    }

    /// Each use spreads to the users of its closure, as far as the closure that owns the slot.
    func captures() -> [[Slot]] {
        var captured: [Set<Slot>] = Array(repeating: [], count: users.count)
        var pending: [(slot: Slot, closure: Int32)] = uses
        while let (slot, closure): (Slot, Int32) = pending.popLast() {
            guard owners[Int(slot)] != closure, captured[Int(closure)].insert(slot).inserted else { continue }
            for user in users[Int(closure)] { pending.append((slot, user)) }
        }
        return captured.map { $0.sorted() }
    }
}
