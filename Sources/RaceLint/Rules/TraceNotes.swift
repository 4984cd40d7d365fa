import RaceLintAnalysis

extension Wording {
    var notes: [Note] {
        fact.trace.map { step in
            Note(location: step.location, message: describe(step).asOneDiagnostic, domain: step.domain.map(name))
        }
    }

    private func describe(_ step: TraceStep) -> String {
        let quoted: String? = step.name.map { "'\($0)'" }
        let there: String = step.domain.map { ", \(place($0))" } ?? ""
        switch step.role {
        case .origin:
            let source: String = "the \(noun) comes from \(quoted ?? "here")"
            return source + (step.domain.map { ", so it belongs to \(name($0))" } ?? "")
        case .flow:
            return "the \(noun) is handed on \(quoted.map { "through \($0)" } ?? "here")"
        case .hop:
            let destination: String = step.domain.map(name) ?? "another actor or queue"
            return quoted.map { "\($0) moves execution to \(destination)" } ?? "execution moves to \(destination) here"
        case .call:
            return "\(quoted ?? "a function") is called here\(there)"
        case .touch:
            return "\(quoted ?? "the \(noun)") is used here\(there)"
        case .conflict:
            return conflict + there
        }
    }

    private var conflict: String {
        switch fact.kind {
        case .referenceResolvedTwice: "the reference is first resolved here"
        case .observedInWrite: "the write begins here"
        case .observedImmutable: "it becomes unobservable here"
        case .temporaryIdentifier: "the identifier is looked up here"
        case .mixedContexts: "the other \(fact.family.contextNoun) comes in here"
        default: "it is also used here"
        }
    }
}
