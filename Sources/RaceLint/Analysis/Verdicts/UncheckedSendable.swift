import RaceLintFrameworks
import RaceLintProgram

/// `@unchecked Sendable` and `nonisolated(unsafe)` that hide a confined value from the compiler.
struct UncheckedSendable {
    let index: Index

    /// The properties to watch while bodies are run, by where they are declared.
    func hiddenProperties() -> [Site: Property] {
        let hidden: [Property] = index.properties.filter { hidingPlace(of: $0) != nil && held(by: $0) != nil }
        return Dictionary(hidden.map { ($0.site, $0) }) { first, _ in first }
    }

    func facts(hidden: [Site: Property], values: ValueTable) -> [Fact] {
        var facts: [Site: Fact] = [:]
        for model in index.types.nominals where model.role == .model && model.family.map(index.confinement) != .thread {
            guard let site: Site = uncheckedConformance(of: model), let family: FamilyID = model.family,
                index.families[Int(family)] != .runtimeGuard
            else { continue }
            facts[site] = fact(at: site, declaration: model.spelling, hiding: model, family)
        }
        for property in hidden.sorted(by: { $0.key < $1.key }).map(\.value) {
            guard let site: Site = hidingPlace(of: property), facts[site] == nil,
                let held: Nominal = held(by: property),
                let family: FamilyID = held.family, !isGuarded(property)
            else { continue }
            let origins: [Origin] = property.assigned.map(values.heldOrigins) ?? []
            let mayBeFrozen: Bool = index.confinement(family) == .thread && held.role == .model
            guard !mayBeFrozen || origins.contains(where: { $0.state == .live }) else { continue }
            facts[site] = fact(at: site, declaration: property.owner?.spelling ?? property.title, hiding: held, family)
            facts[site]?.via = property.title
            facts[site]?.trace = [
                TraceStep(
                    role: .flow, location: index.location(property.site),
                    name: property.scope.file.spelling(property.name))
            ]
        }
        return Array(facts.values)
    }

    /// Code out of sight may touch a property that is not private.
    private func isGuarded(_ property: Property) -> Bool {
        property.touchedIn.isEmpty
            ? property.declaration.modifiers.contains(.private)
            : property.touchedIn.count == 1 && property.touchedIn != [.nothing]
    }

    private func hidingPlace(of property: Property) -> Site? {
        guard property.isStored, !property.scope.isTestSupport else { return nil }
        if property.declaration.modifiers.contains(.nonisolatedUnsafe) { return property.site }
        guard let owner: Nominal = property.owner, owner.family == nil, !property.isStatic,
            let site: Site = uncheckedConformance(of: owner), index.isolation(of: property) == .nonisolated
        else { return nil }
        return site
    }

    private func held(by property: Property) -> Nominal? {
        guard property.meanings.isEmpty,
            let held: Nominal = index.confinedNominal(heldBy: index.declaredType(of: property))
        else { return nil }
        return held.role == .context && held.family.map(index.confinement) == .queue ? nil : held
    }

    private func uncheckedConformance(of nominal: Nominal) -> Site? {
        ((nominal.primary.map { [$0] } ?? []) + nominal.extensions).lazy.filter { !$0.isTestSupport }
            .compactMap { scope in
                scope.declaration?.uncheckedSendable.map { Site(file: scope.file.number, position: $0) }
            }.first
    }

    private func fact(at site: Site, declaration: String, hiding held: Nominal, _ family: FamilyID) -> Fact {
        Fact(
            kind: .uncheckedSendable, family: index.families[Int(family)], location: index.location(site),
            declaration: declaration, subject: index.subject(held))
    }
}
