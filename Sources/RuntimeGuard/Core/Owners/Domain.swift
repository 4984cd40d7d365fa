import RuntimeGuardShim

/// What can be said, without waiting or trapping, of whether the caller is on an owner.
enum Presence {
    case here
    case elsewhere
    /// Not on the owner's queue, but perhaps inside a `sync` that was called from it.
    case perhapsNested
    /// The owner has a way of running code that cannot be seen from here.
    case unknown
}

/// One kind of owner.
protocol Domain: AnyObject, Sendable {
    var kind: Owner.Kind { get }
    var name: String { get }
    /// Equal for two domains that stand for the same owner.
    var identity: UInt { get }
    /// The quick test for `here`. An access that fails it is asked for its `presence()`.
    var gate: Gate { get }
    func presence() -> Presence
    /// Runs `work` on the owner without waiting for it. False if the owner takes no work.
    func enqueue(_ work: @escaping @Sendable () -> Void) -> Bool
    /// Settles `perhapsNested` exactly, by trapping if the caller does not hold the owner.
    func assertHeld()
}

extension Domain {
    var identity: UInt { address(of: self) }
    var gate: Gate { .closed }
    func enqueue(_ work: @escaping @Sendable () -> Void) -> Bool { false }
    func assertHeld() {}
}

func address(of object: AnyObject) -> UInt { UInt(bitPattern: ObjectIdentifier(object)) }

/// The Swift side of the shim's gate word.
struct Gate {
    let word: UInt

    static let open: Gate = Gate(word: UInt(RGGateOpen))
    static let closed: Gate = Gate(word: UInt(RGGateClosed))

    static func queue(key: UInt) -> Gate { test(RGGateQueue, for: key) }
    static func executor(_ identity: UInt) -> Gate { test(RGGateExecutor, for: identity) }
    static func thread(_ identity: UInt) -> Gate { test(RGGateThread, for: identity) }

    private static func test(_ test: Int, for address: UInt) -> Gate {
        address & UInt(RGGateTestMask) == 0 ? Gate(word: address | UInt(test)) : .closed
    }
}

/// Stands in for an owner that cannot be checked. A warning has said why.
final class Anywhere: Domain {
    static let shared: Anywhere = Anywhere()

    let kind: Owner.Kind = .custom
    let name: String = "nobody"
    var gate: Gate { .open }

    func presence() -> Presence { .here }
}
