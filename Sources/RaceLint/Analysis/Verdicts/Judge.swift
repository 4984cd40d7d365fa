import RaceLintFrameworks

enum Relation {
    case same, different, unknown
    /// The value has no owner, or may be read anywhere.
    case free
}

/// Compares owners with places. Whatever it cannot prove is `unknown`, which means silence.
struct Judge {
    let index: Index
    let values: ValueTable

    /// The origin that makes a touch wrong: one differs from the place, and none is at home there.
    func fault(in atoms: [Atom], at place: Place, isWriting: Bool) -> (Atom, Use.Reason)? {
        // One way through an `await` is enough to lose the thread.
        if place.domain != .unknown,
            let lost: Atom = atoms.first(where: { $0.origin?.owner == .formerThread && $0.origin?.state == .live })
        {
            return (lost, .wrongDomain)
        }
        var wrong: Atom?
        var open: Atom?
        for atom in atoms {
            guard let origin: Origin = atom.origin else { continue }
            switch relation(of: origin, to: place) {
            case .same:
                return nil
            case .different:
                if wrong == nil || origin.crossing != nil && (wrong?.origin?.crossing == nil || origin.owner == .main) {
                    wrong = atom
                }
            case .unknown:
                if isWriting, isLiveBecauseWritten(origin, at: place) { wrong = wrong ?? atom }
                // A context that may be another one is not proved wrong; a model that may be frozen still is.
                if origin.state != .unknown, !atom.isModel || origin.owner != .unknown, wrong != nil || atoms.count > 1
                {
                    if origin.owner != .unknown || index.confinement(origin.family) != .holder { return nil }
                }
                if origin.owner == .unknown, index.confinement(origin.family) == .holder { open = open ?? atom }
            case .free:
                continue
            }
        }
        if let wrong { return (wrong, .wrongDomain) }
        return place.domain == .unknown ? nil : open.map { ($0, .ownerUnknown) }
    }

    func relation(of origin: Origin, to place: Place) -> Relation {
        guard origin.state != .detached, origin.state != .frozen, origin.owner != .unclaimed else { return .free }
        switch origin.owner {
        case .formerThread:
            return place.domain == .unknown ? .unknown : .different
        case .stretch(let stretch, let domain):
            return relation(ofStretch: stretch, domain, origin, to: place)
        default:
            let relations: [Relation] = ([place.domain] + place.held).map { relation(of: origin, to: $0, place) }
            return relations.contains(.same) ? .same : relations.contains(.unknown) ? .unknown : .different
        }
    }

    func isOffMain(_ domain: Domain) -> Bool {
        switch domain {
        case .background, .task, .serialQueue: true
        case .actor(let number, _): !hasCustomExecutor(number)
        case .contextQueue(let contexts): values[contexts].allSatisfy { $0.origin?.owner == .privateQueue }
        case .main, .caller, .unknown, .unknownQueue: false
        }
    }

    func changesThreads(_ domain: Domain) -> Bool {
        if case .actor = domain { isOffMain(domain) } else { domain == .task }
    }

    /// All that matters of the domain of a stretch that has ended.
    func generalized(_ domain: Domain) -> Domain {
        switch domain {
        case .serialQueue, .actor: domain
        default: isOffMain(domain) ? .background : .caller
        }
    }

    func commonPlace(_ left: Place, _ right: Place) -> Place {
        Place(
            domain: left.domain == .main ? right.domain : left.domain, stretch: left.stretch,
            held: left.held.filter(right.held.contains), isInWrite: left.isInWrite && right.isInWrite,
            isLocked: left.isLocked || right.isLocked, isConcurrent: left.isConcurrent)
    }

    func areOfDifferentContexts(_ left: Origin, _ right: Origin) -> Bool {
        guard left.isLive, right.isLive, left.family == right.family else { return false }
        return left.identity.isKnown && right.identity.isKnown && !left.identity.mayBe(right.identity)
    }

    /// Whether two places that touch one context can be told apart, `later` being reached by a hop.
    func areDifferent(_ later: Place, from earlier: Place) -> Bool {
        guard isOffMain(later.domain), !later.isLocked, later.held.isEmpty, earlier.held.isEmpty else { return false }
        switch (later.domain, earlier.domain) {
        case (_, .unknown), (_, .unknownQueue): return false
        case (_, .main): return true
        case (.serialQueue(let left), .serialQueue(let right)): return !overlap(left, right)
        case (.actor, .actor), (.contextQueue, .contextQueue): return later.domain != earlier.domain
        case (_, .actor), (.actor, .task): return true
        default: return later.stretch > earlier.stretch
        }
    }

    /// Whether the value existed before the hop that led to this place.
    func predates(_ origin: Origin, _ place: Place) -> Bool {
        guard place.stretch > 0 else { return false }
        if case .held(_, let stretch) = origin.identity { return stretch < place.stretch }
        return !origin.isLocal
    }

    private func relation(of origin: Origin, to domain: Domain, _ place: Place) -> Relation {
        if case .contextQueue(let contexts) = domain { return relation(of: origin, toQueueOf: contexts, place) }
        if domain == .unknown { return .unknown }
        if case .actor(let number, _) = domain, origin.owner != .actor(number), hasCustomExecutor(number) {
            return .unknown
        }
        switch (origin.owner, domain) {
        case (.main, .main): return .same
        case (.main, .caller), (.main, .unknownQueue): return .unknown
        case (.actor(let owner), .actor(let number, let isOther)):
            return owner == number && !isOther ? .same : .different
        case (.actor(let owner), .serialQueue) where hasCustomExecutor(owner): return .unknown
        case (.actor, .caller): return origin.crossing?.kind == .executor ? .different : .unknown
        case (.serialQueue(let owner), .serialQueue(let queues)): return overlap(owner, queues) ? .same : .different
        case (.serialQueue, .unknownQueue): return .unknown
        case (.unknown, _):
            // Whichever context it is, its queue is not one of these.
            let isNoContextsQueue: Bool = index.confinement(origin.family) == .queue && isOffMain(domain)
            return isNoContextsQueue && !origin.identity.isKnown && predates(origin, place) ? .different : .unknown
        default: return .different
        }
    }

    private func relation(of origin: Origin, toQueueOf contexts: AtomSet, _ place: Place) -> Relation {
        let running: [Origin] = values[contexts].compactMap(\.origin)
        if running.contains(where: {
            $0.identity.mayBe(origin.identity) || ($0.owner == .main && origin.owner == .main)
        }) {
            return .same
        }
        guard running.allSatisfy({ $0.owner == .privateQueue || ($0.owner == .main && $0.identity.isKnown) }) else {
            return .unknown
        }
        guard origin.owner == .unknown else {
            return origin.owner == .privateQueue && !origin.identity.isKnown ? .unknown : .different
        }
        // A context that has just been made cannot own an older object.
        let isNew: Bool = running.allSatisfy { $0.isLocal && $0.owner == .privateQueue }
        guard isNew, index.confinement(origin.family) == .queue, origin.isAssumed, place.stretch > 0 else {
            return .unknown
        }
        return .different
    }

    private func relation(ofStretch stretch: Int8, _ domain: Domain, _ origin: Origin, to place: Place) -> Relation {
        if stretch == place.stretch && domain == place.domain { return .same }
        if place.held.contains(.unknown) { return .unknown }
        if place.domain == .main { return isOffMain(domain) ? .different : .unknown }
        guard isOffMain(place.domain) else { return .unknown }
        // An unknown callee may have run its closure in this very task or block.
        if domain == .unknown { return place.stretch > stretch && place.domain != .task ? .different : .unknown }
        return .different
    }

    /// Neither a frozen nor an unmanaged object needs a write transaction.
    private func isLiveBecauseWritten(_ origin: Origin, at place: Place) -> Bool {
        origin.state == .unknown && place.isInWrite && isOffMain(place.domain) && predates(origin, place)
    }

    private func hasCustomExecutor(_ actor: Int32) -> Bool {
        index.types.nominals[Int(actor)].traits.contains(.customExecutor)
    }

    private func overlap(_ left: AtomSet, _ right: AtomSet) -> Bool {
        values[left].contains(where: values[right].contains)
    }
}
