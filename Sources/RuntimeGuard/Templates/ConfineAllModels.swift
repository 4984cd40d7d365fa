// Copy this file into each module that declares SwiftData models. In debug builds it checks them all, unedited.
// It cannot be part of a library: only the models' own module can shadow SwiftData's methods, and only with
// exactly their generic signatures.
#if DEBUG && canImport(SwiftData)
    import RuntimeGuardCore
    import SwiftData

    @available(macOS 14, iOS 17, tvOS 17, watchOS 10, *)
    extension PersistentModel {
        @_disfavoredOverload
        func getValue<Value: Decodable>(forKey key: KeyPath<Self, Value>) -> Value {
            CheckedStorage(self).getValue(key)
        }

        func getValue<Value: PersistentModel>(forKey key: KeyPath<Self, Value>) -> Value {
            CheckedStorage(self).getValue(key)
        }

        func getValue<Value: PersistentModel>(forKey key: KeyPath<Self, Value?>) -> Value? {
            CheckedStorage(self).getValue(key)
        }

        func getValue<Value: RelationshipCollection, Other>(forKey key: KeyPath<Self, Value>) -> Value
        where Other == Value.PersistentElement {
            CheckedStorage(self).getValue(key)
        }

        func getValue<Value: Decodable & RelationshipCollection, Other>(forKey key: KeyPath<Self, Value>) -> Value
        where Other == Value.PersistentElement {
            CheckedStorage(self).getValue(key)
        }

        func getTransformableValue<Value>(forKey key: KeyPath<Self, Value>) -> Value {
            CheckedStorage(self).getTransformableValue(key)
        }

        @_disfavoredOverload
        func setValue<Value: Encodable>(forKey key: KeyPath<Self, Value>, to value: Value) {
            CheckedStorage(self).setValue(key, value)
        }

        func setValue<Value: PersistentModel>(forKey key: KeyPath<Self, Value>, to value: Value) {
            CheckedStorage(self).setValue(key, value)
        }

        func setValue<Value: PersistentModel>(forKey key: KeyPath<Self, Value?>, to value: Value?) {
            CheckedStorage(self).setValue(key, value)
        }

        func setValue<Value: RelationshipCollection, Other>(forKey key: KeyPath<Self, Value>, to value: Value)
        where Other == Value.PersistentElement {
            CheckedStorage(self).setValue(key, value)
        }

        func setValue<Value: Encodable & RelationshipCollection, Other>(
            forKey key: KeyPath<Self, Value>, to value: Value
        ) where Other == Value.PersistentElement {
            CheckedStorage(self).setValue(key, value)
        }

        func setTransformableValue<Value>(forKey key: KeyPath<Self, Value>, to value: Value) {
            CheckedStorage(self).setTransformableValue(key, value)
        }
    }
#endif
