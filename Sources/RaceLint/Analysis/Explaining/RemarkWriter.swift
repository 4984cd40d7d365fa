import RaceLintIndex
import RaceLintProgram

/// Turns the readings of one summary into remarks, which do not need its shard's tables.
struct RemarkWriter {
    let start: PathSurvey.Start
    let bench: Workbench

    private var index: Index { bench.index }

    func remarks() -> [Remark] {
        (readingsOnEntry() + start.summary.effects.readings).flatMap { reading -> [Remark] in
            let location: Location = index.location(reading.site)
            let declaration: String = bench.explained[reading.site.anchor]?.title ?? ""
            let place: Whereabouts = whereabouts(of: reading.place)
            let values: [ConfinedValue?] = confinedValues(in: reading)
            return (values.isEmpty ? [nil] : values).map {
                Remark(location: location, declaration: declaration, place: place, value: $0)
            }
        }
    }

    /// For a function's name and parameters, and for a closure's brace.
    private func readingsOnEntry() -> [Reading] {
        guard let key = start.summary.key else { return [] }
        let routine: Routine = index.routines[Int(key.body.routine)]
        guard bench.explained[routine.site.anchor] != nil else { return [] }
        if key.body.closure >= 0 {
            let position: Position? = routine.closure(key.body.closure)?.position
            return position.map { [Reading(site: routine.site($0), place: key.place, value: nil)] } ?? []
        }
        guard routine.kind == .function || routine.kind == .getter else { return [] }
        return [Reading(site: routine.site, place: key.place, value: nil)]
            + zip(routine.declaration.parameters, key.inputs.dropFirst()).map {
                Reading(site: routine.site($0.position), place: key.place, value: $1)
            }
    }

    private func confinedValues(in reading: Reading) -> [ConfinedValue] {
        guard let value = reading.value else { return [] }
        let model: Nominal? = bench.types.confinedNominal(in: value.type).flatMap {
            $0.role == .model && !$0.isBaseModel ? $0 : nil
        }
        return bench.values[value].compactMap { atom in
            atom.origin.map {
                ConfinedValue(
                    family: index.families[Int($0.family)], isContext: !atom.isModel,
                    typeName: atom.isModel ? model?.spelling : nil, owner: owner(of: $0), isTouched: reading.isUse)
            }
        }
    }

    private func whereabouts(of place: Place) -> Whereabouts {
        guard place.innermost.isUnknown else { return whereabouts(of: place.innermost) }
        if place.innermost == .chosenAtRunTime {
            return .unknown(index.obstacle(BlindSpot(reason: .chosenAtRunTime, site: start.caller.site)))
        }
        if start.summary.isInert, start.place?.reason == .uncalledClosure { return .notFollowed }
        return .unknown(start.place.map(index.obstacle))
    }

    private func whereabouts(of domain: Domain) -> Whereabouts {
        switch domain {
        case .main: return .main
        case .actor(let number, _): return .actor(index.nominals[Int(number)].spelling)
        case .contextQueue(let contexts):
            let origins: [Origin] = bench.values[contexts].compactMap(\.origin)
            return .contextQueue(
                isPrivate: origins.allSatisfy { $0.owner == .privateQueue },
                made: origins.count == 1 ? birthplace(of: origins[0].identity) : nil)
        case .serialQueue(let queues):
            let atoms: [Atom] = bench.values[queues]
            guard atoms.count == 1, case .serialQueue(let site) = atoms[0] else { return .serialQueue(made: nil) }
            return .serialQueue(made: location(site))
        case .background: return .background
        case .task: return .task
        case .unknownQueue: return .someQueue
        case .caller: return .caller
        case .unknown, .chosenAtRunTime: return .unknown(nil)
        }
    }

    private func owner(of origin: Origin) -> Whereabouts {
        if origin.state == .frozen || origin.state == .detached { return .nobody(isFrozen: origin.state == .frozen) }
        switch origin.owner {
        case .main: return .main
        case .actor(let number): return whereabouts(of: Domain.actor(number, isOther: false))
        case .privateQueue: return .contextQueue(isPrivate: true, made: birthplace(of: origin.identity))
        case .serialQueue(let queues): return whereabouts(of: Domain.serialQueue(queues))
        case .stretch(_, let domain), .earlierThread(let domain): return whereabouts(of: domain)
        case .formerThread: return .formerThread
        case .unclaimed: return .firstUser
        case .unknown:
            if origin.isAssumed { return .caller }
            guard case .kept(let site) = origin.identity, let property = index.property(at: site) else {
                return .unknown(nil)
            }
            return .unknown(index.obstacle(BlindSpot(reason: .unknownOwner, site: site, name: property.name)))
        }
    }

    private func birthplace(of identity: Identity) -> Location? {
        if case .made(let site, _) = identity { location(site) } else { nil }
    }

    /// Nil for a stand-in.
    private func location(_ site: Site) -> Location? { site.anchor < 0 ? nil : index.location(site) }

}
