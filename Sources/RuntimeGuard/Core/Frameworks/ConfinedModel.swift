#if canImport(SwiftData)
    import SwiftData

    /// Checks a SwiftData model with no macro of the guard's: `@Model final class Topic: ConfinedModel`.
    @available(macOS 14, iOS 17, tvOS 17, watchOS 10, *)
    public protocol ConfinedModel: PersistentModel, ConfinedObject {}

    /// The accessors that `@Model` writes call these names. Being more constrained than SwiftData's own, these win.
    /// With checks off they do not apply, and the accessors call SwiftData directly.
    @available(macOS 14, iOS 17, tvOS 17, watchOS 10, *)
    extension PersistentModel where Self: ConfinedObject, ConfinementChecks == ChecksOn {
        @_disfavoredOverload
        public func getValue<Value: Decodable>(forKey key: KeyPath<Self, Value>) -> Value {
            CheckedStorage(self).getValue(key)
        }

        public func getValue<Value: PersistentModel>(forKey key: KeyPath<Self, Value>) -> Value {
            CheckedStorage(self).getValue(key)
        }

        public func getValue<Value: PersistentModel>(forKey key: KeyPath<Self, Value?>) -> Value? {
            CheckedStorage(self).getValue(key)
        }

        public func getValue<Value: RelationshipCollection>(forKey key: KeyPath<Self, Value>) -> Value {
            CheckedStorage(self).getValue(key)
        }

        public func getValue<Value: Decodable & RelationshipCollection>(forKey key: KeyPath<Self, Value>) -> Value {
            CheckedStorage(self).getValue(key)
        }

        public func getTransformableValue<Value>(forKey key: KeyPath<Self, Value>) -> Value {
            CheckedStorage(self).getTransformableValue(key)
        }

        @_disfavoredOverload
        public func setValue<Value: Encodable>(forKey key: KeyPath<Self, Value>, to value: Value) {
            CheckedStorage(self).setValue(key, value)
        }

        public func setValue<Value: PersistentModel>(forKey key: KeyPath<Self, Value>, to value: Value) {
            CheckedStorage(self).setValue(key, value)
        }

        public func setValue<Value: PersistentModel>(forKey key: KeyPath<Self, Value?>, to value: Value?) {
            CheckedStorage(self).setValue(key, value)
        }

        public func setValue<Value: RelationshipCollection>(forKey key: KeyPath<Self, Value>, to value: Value) {
            CheckedStorage(self).setValue(key, value)
        }

        public func setValue<Value: Encodable & RelationshipCollection>(
            forKey key: KeyPath<Self, Value>, to value: Value
        ) {
            CheckedStorage(self).setValue(key, value)
        }

        public func setTransformableValue<Value>(forKey key: KeyPath<Self, Value>, to value: Value) {
            CheckedStorage(self).setTransformableValue(key, value)
        }
    }

    @available(macOS 14, iOS 17, tvOS 17, watchOS 10, *)
    extension ModelContext {
        /// Gives the context, and so all its models, an owner. Without this it belongs to the first user of a model.
        public func confine(to owner: @autoclosure () -> Owner, file: StaticString = #filePath, line: UInt = #line) {
            if ConcurrencyDebug.isActive { CheckedAccess.handOver(self, to: owner(), file: file, line: line) { _ in } }
        }
    }
#endif
