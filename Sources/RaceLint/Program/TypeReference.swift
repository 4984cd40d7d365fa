/// A type as written. `some`, `any`, `inout` and the like are dropped.
package indirect enum TypeReference: Hashable, Sendable {
    /// `A.B<C>` has the path `[A, B]` and the arguments `[C]`. `Self` and `Any` are ordinary names.
    case named([Name], arguments: [TypeReference])
    case optional(TypeReference)
    case array(TypeReference)
    case dictionary(key: TypeReference, value: TypeReference)
    case tuple([TypeReference], labels: [Name?])
    /// `attributes` has the names after `@`, such as `MainActor`, `Sendable` and `escaping`.
    case function(parameters: [TypeReference], result: TypeReference, isAsync: Bool, attributes: [Name])
    case composition([TypeReference])
    case metatype(TypeReference)
    case unknown

    package static func simple(_ name: Name) -> TypeReference { .named([name], arguments: []) }
}
