// A stand-in for the part of SwiftData that the guard relies on. It keeps values in memory, and persists nothing.
@_exported import Observation

/// A property whose declaration contains the word "transformable" uses the transformable accessors.
@attached(member, names: named(persistentBackingData), named(_$observationRegistrar), named(schemaMetadata))
@attached(memberAttribute)
@attached(extension, conformances: PersistentModel, Observable)
public macro Model() = #externalMacro(module: "RuntimeGuardStandInMacros", type: "ModelMacro")

@attached(accessor, names: named(init), named(get), named(set))
@attached(peer, names: prefixed(_))
public macro _PersistedProperty() = #externalMacro(module: "RuntimeGuardStandInMacros", type: "PersistedMacro")

public protocol PersistentModel: AnyObject, Observable, SendableMetatype {
    var persistentBackingData: BackingData { get }
    static var schemaMetadata: [Schema.PropertyMetadata] { get }
}

public protocol RelationshipCollection {
    associatedtype PersistentElement: PersistentModel
}

extension Array: RelationshipCollection where Element: PersistentModel {
    public typealias PersistentElement = Element
}

/// The overloads have the constraints and the ranking of those in the iOS 18 SDK.
extension PersistentModel {
    public var modelContext: ModelContext? { persistentBackingData.context }

    @_disfavoredOverload
    public func getValue<Value: Decodable>(forKey key: KeyPath<Self, Value>) -> Value {
        persistentBackingData.read(key)
    }

    public func getValue<Value: PersistentModel>(forKey key: KeyPath<Self, Value>) -> Value {
        persistentBackingData.read(key)
    }

    public func getValue<Value: PersistentModel>(forKey key: KeyPath<Self, Value?>) -> Value? {
        persistentBackingData.read(key)
    }

    public func getValue<Value: RelationshipCollection, Other>(forKey key: KeyPath<Self, Value>) -> Value
    where Other == Value.PersistentElement {
        persistentBackingData.read(key)
    }

    public func getValue<Value: Decodable & RelationshipCollection, Other>(forKey key: KeyPath<Self, Value>) -> Value
    where Other == Value.PersistentElement {
        persistentBackingData.read(key)
    }

    public func getTransformableValue<Value>(forKey key: KeyPath<Self, Value>) -> Value {
        persistentBackingData.read(key)
    }

    @_disfavoredOverload
    public func setValue<Value: Encodable>(forKey key: KeyPath<Self, Value>, to value: Value) {
        persistentBackingData.write(key, value)
    }

    public func setValue<Value: PersistentModel>(forKey key: KeyPath<Self, Value>, to value: Value) {
        persistentBackingData.write(key, value)
    }

    public func setValue<Value: PersistentModel>(forKey key: KeyPath<Self, Value?>, to value: Value?) {
        persistentBackingData.write(key, value)
    }

    public func setValue<Value: RelationshipCollection, Other>(forKey key: KeyPath<Self, Value>, to value: Value)
    where Other == Value.PersistentElement {
        persistentBackingData.write(key, value)
    }

    public func setValue<Value: Encodable & RelationshipCollection, Other>(
        forKey key: KeyPath<Self, Value>, to value: Value
    ) where Other == Value.PersistentElement {
        persistentBackingData.write(key, value)
    }

    public func setTransformableValue<Value>(forKey key: KeyPath<Self, Value>, to value: Value) {
        persistentBackingData.write(key, value)
    }
}
