import RuntimeGuardShim

#if DEBUG
    /// Checks one stored property of a class that conforms to `ConfinedObject`, with no macro.
    /// It is not for structs: their copies would share the value.
    public typealias Guarded = CheckedProperty
#else
    /// Checks one stored property of a class that conforms to `ConfinedObject`, in debug builds.
    public typealias Guarded = UncheckedProperty
#endif

/// `@Guarded` in a debug build. The accessors are transparent because nothing else is inlined without optimisation.
@frozen @propertyWrapper
public struct CheckedProperty<Value> {
    @usableFromInline let storage: ValueCell<Value>
    // Copies of the cell's, as reaching into a class costs an unoptimised build more than the check does.
    // `_fixLifetime` keeps an optimised build from freeing the cell while they are in use.
    @usableFromInline let gate: RGGateRef
    @usableFromInline let value: UnsafeMutablePointer<Value>

    public init(wrappedValue: Value) {
        storage = ValueCell(wrappedValue)
        gate = storage.gate
        value = storage.value
    }

    public var wrappedValue: Value {
        @_transparent get {
            guard rg_gate_admits(gate) else { return storage.valueElsewhere }
            let current: Value = value.pointee
            _fixLifetime(self)
            return current
        }
        @_transparent nonmutating set {
            if rg_gate_admits(gate) { value.pointee = newValue } else { storage.valueElsewhere = newValue }
            _fixLifetime(self)
        }
        // The compiler never inlines this, so it holds as little as it can: a larger frame would need an allocation.
        @_transparent nonmutating _modify {
            let gate: RGGateRef = gate
            if rg_gate_begin_modifying_if_admitted(gate) {
                defer { rg_gate_end_modifying(gate) }
                yield &value.pointee
            } else {
                let visit: Visit? = storage.begin(.modify)
                rg_gate_begin_modifying(gate)
                defer {
                    rg_gate_end_modifying(gate)
                    visit?.end()
                }
                yield &value.pointee
            }
        }
    }
}

extension CheckedProperty: CellHolder {
    var cell: PropertyCell { storage }
}

/// `@Guarded` in a release build: the value and nothing else.
@frozen @propertyWrapper
public struct UncheckedProperty<Value> {
    public var wrappedValue: Value

    @inlinable
    public init(wrappedValue: Value) { self.wrappedValue = wrappedValue }
}
