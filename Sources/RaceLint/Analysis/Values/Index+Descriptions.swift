import RaceLintIndex

/// Owners and places in the terms of a fact. Nil stands for one that is not known.
extension Index {
    func describe(_ owner: Owner) -> DomainDescription? {
        switch owner {
        case .main: .main
        case .actor(let number): describe(Domain.actor(number, isOther: false))
        case .privateQueue: .contextQueue
        case .serialQueue: .serialQueue
        case .stretch(_, let domain), .earlierThread(let domain): describe(domain)
        case .formerThread, .unclaimed, .unknown: nil
        }
    }

    func callee(of crossing: Crossing) -> String {
        switch crossing.callee {
        case .routine(let number): routines[Int(number)].title
        case .property(let number): properties[Int(number)].title
        case .actor(let number): nominals[Int(number)].spelling
        case .member(let name): file(of: crossing.site).spelling(name)
        }
    }

    func describe(_ place: Place) -> DomainDescription? {
        place.held.last == .background ? .dispatchQueue : describe(place.innermost)
    }

    func describe(_ domain: Domain) -> DomainDescription? {
        switch domain {
        case .main: .main
        case .actor(let number, _): .actor(nominals[Int(number)].spelling)
        case .contextQueue: .contextQueue
        case .serialQueue: .serialQueue
        case .background: .background
        case .unknownQueue: .dispatchQueue
        case .task: .task
        case .caller: .caller
        case .unknown, .chosenAtRunTime: nil
        }
    }
}
