/// Lets both forms of `@Guarded` be coded exactly as the bare value would be.
public protocol GuardedValue {
    associatedtype Value
    init(wrappedValue: Value)
    var wrappedValue: Value { get }
}

extension CheckedProperty: GuardedValue {}
extension UncheckedProperty: GuardedValue {}
extension CheckedProperty: Encodable where Value: Encodable {}
extension CheckedProperty: Decodable where Value: Decodable {}
extension UncheckedProperty: Encodable where Value: Encodable {}
extension UncheckedProperty: Decodable where Value: Decodable {}

extension GuardedValue where Value: Encodable {
    public func encode(to encoder: any Encoder) throws {
        var container: any SingleValueEncodingContainer = encoder.singleValueContainer()
        try container.encode(wrappedValue)
    }
}

extension GuardedValue where Value: Decodable {
    public init(from decoder: any Decoder) throws {
        self.init(wrappedValue: try decoder.singleValueContainer().decode(Value.self))
    }
}

/// Synthesised conformances pick these overloads. Without them nil is written as null, and a missing key throws.
extension KeyedEncodingContainer {
    public mutating func encode<Wrapper: GuardedValue & Encodable, Wrapped: Encodable>(
        _ property: Wrapper, forKey key: Key
    ) throws where Wrapper.Value == Wrapped? {
        try encodeIfPresent(property.wrappedValue, forKey: key)
    }
}

extension KeyedDecodingContainer {
    public func decode<Wrapper: GuardedValue & Decodable, Wrapped: Decodable>(
        _ type: Wrapper.Type, forKey key: Key
    ) throws -> Wrapper where Wrapper.Value == Wrapped? {
        Wrapper(wrappedValue: try decodeIfPresent(Wrapped.self, forKey: key))
    }
}
