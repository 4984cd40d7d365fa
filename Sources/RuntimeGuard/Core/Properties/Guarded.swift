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

    public init(wrappedValue: Value) { storage = ValueCell(wrappedValue) }

    public var wrappedValue: Value {
        @_transparent get {
            if rg_gate_admits(storage.gate) { return storage.value }
            let visit: Visit? = storage.begin(.get)
            defer { visit?.end() }
            return storage.value
        }
        @_transparent nonmutating set {
            if rg_gate_admits(storage.gate) {
                storage.value = newValue
            } else {
                let visit: Visit? = storage.begin(.set)
                defer { visit?.end() }
                storage.value = newValue
            }
        }
        @_transparent nonmutating _modify {
            if rg_gate_admits(storage.gate) {
                yield &storage.value
            } else {
                let visit: Visit? = storage.begin(.modify)
                defer { visit?.end() }
                yield &storage.value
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
