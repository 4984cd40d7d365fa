@_exported import RuntimeGuardCore

/// Checks, in debug builds, that every stored `var` of a class is touched only on the object's owner.
/// It can be stacked on `@Model` and on `@Observable`.
@attached(member, names: named(ConfinementChecks), named(access), named(withMutation), named(_confinedNames))
@attached(memberAttribute)
@attached(extension, conformances: ConfinedObject)
public macro Confined() = #externalMacro(module: "RuntimeGuardMacros", type: "ConfinedMacro")

/// Leaves one property of a `@Confined` class unchecked.
@attached(peer)
public macro Unconfined() = #externalMacro(module: "RuntimeGuardMacros", type: "UnconfinedMacro")
