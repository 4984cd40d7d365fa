extension Family {
    package static let runtimeGuard: Family = Family(name: "RuntimeGuard", confinement: .holder, contextNoun: "owner")
}

extension Knowledge {
    static let runtimeGuard: Knowledge = Knowledge(
        types: KnownType.each("ConfinedObject", .model, family: .runtimeGuard, traits: .confinesStoredProperties),
        attributes: [
            KnownAttribute(name: "Confined", meaning: .conforms(to: "ConfinedObject")),
            KnownAttribute(name: "Unconfined", meaning: .exempts),
        ],
        members: KnownMember.each(.anything, "confine", labels: ["to"], [.confines(to: .argument(0))]))
}
