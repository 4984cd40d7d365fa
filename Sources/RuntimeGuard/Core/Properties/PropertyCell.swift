import RuntimeGuardShim

/// What one checked property knows of its owner. Each has a copy, so that an access need not find its object.
@usableFromInline
class PropertyCell {
    private struct Claim {
        let confinement: Confinement
        let type: Any.Type
        let property: String
    }

    /// One lock serves all cells: only `confine(to:)` and accesses that fail the gate take it.
    private static let claims: Locked<Void> = Locked(())

    @usableFromInline final let gate: RGGateRef = rg_gate_create()
    private var claim: Claim?

    @usableFromInline
    init() { Activation.start() }

    deinit { rg_gate_destroy(gate) }

    @usableFromInline
    final func begin(_ kind: Violation.Access) -> Visit? {
        guard let first: Claim = currentClaim else { return nil }
        return Access(kind, of: first.type, property: { first.property }).admit { currentClaim?.confinement }
    }

    private var currentClaim: Claim? { Self.claims.update { _ in claim } }

    /// Finds the object's cells, and their names, by reflection.
    static func confineAll(of object: AnyObject, by confinement: Confinement) {
        if object is any CustomReflectable {
            Console.warnOnce("\(type(of: object)) is CustomReflectable, which hides its stored properties from checks.")
        }
        for mirror in sequence(first: Mirror(reflecting: object), next: \.superclassMirror) {
            for case (let label?, let holder as any CellHolder) in mirror.children {
                let cell: PropertyCell = holder.cell
                var claim: Claim? = Claim(
                    confinement: confinement, type: type(of: object), property: String(label.dropFirst()))
                // Swapped, so that the old owner is let go outside the lock.
                claims.update { _ in swap(&cell.claim, &claim) }
                rg_gate_set(cell.gate, confinement.owner.domain.gate.word)
            }
        }
    }
}

protocol CellHolder {
    var cell: PropertyCell { get }
}

/// The value lives here and not in the wrapper, which would be copied out of the object before its owner was held.
@usableFromInline
final class ValueCell<Value>: PropertyCell {
    @usableFromInline var value: Value

    @usableFromInline
    init(_ value: Value) {
        self.value = value
        super.init()
    }
}
