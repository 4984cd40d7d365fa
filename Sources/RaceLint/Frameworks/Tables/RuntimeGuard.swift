extension Family {
    package static let runtimeGuard: Family = Family(name: "RuntimeGuard", confinement: .holder, contextNoun: "owner")
}

extension Knowledge {
    /// The conformance alone confines no property, so the macro stands for a supertype that no source can name.
    private static let confinedClass: String = "@Confined"

    static let runtimeGuard: Knowledge = Knowledge(
        types: [
            KnownType.each("ConfinedObject", .model, family: .runtimeGuard),
            KnownType.each(confinedClass, supertypes: ["ConfinedObject"], traits: .confinesStoredProperties),
            KnownType.each("ConfinedModel", supertypes: ["PersistentModel"]),
            KnownType.each("ConfinedManagedObject", supertypes: ["NSManagedObject"]),
        ].flatMap { $0 },
        attributes: [
            KnownAttribute(name: "Confined", meaning: .conforms(to: confinedClass)),
            KnownAttribute(name: "Guarded", meaning: .confines),
            KnownAttribute(name: "Unconfined", meaning: .exempts),
        ],
        members: KnownMember.each(.anything, "confine", labels: ["to"], [.confines(to: .argument(0))]))
}
