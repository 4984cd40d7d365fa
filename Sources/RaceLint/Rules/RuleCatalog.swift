import RaceLintAnalysis
import RaceLintProgram

package enum RuleCatalog {
    package static let all: [Rule] = [
        .modelPassedToActor, .modelReturnedFromActor, .actorExposesModel, .modelInNonisolatedAsync,
        .modelCapturedAcrossQueues, .modelEscapesPerform, .contextOutsidePerform, .mainContextOffMain, .mixedContexts,
        .executorContextAccess, .realmChangesThread, .asyncWriteWithoutActor, .referenceResolvedTwice, .observeInWrite,
        .observeImmutable, .temporaryIdentifier, .uncheckedSendableModel, .modelActorOnMain, .runtimeViolation,
        .unparsedSource, .unusedSuppression,
    ]

    /// The finding for a fact, at the severity that it has without configuration.
    package static func finding(for fact: Fact) -> Finding {
        for rule in all {
            guard let reporter: FactReporter = rule.reporter, reporter.kinds.contains(fact.kind) else { continue }
            let severity: Severity = reporter.severities[fact.kind] ?? rule.defaultSeverity
            let wording: Wording = Wording(fact: fact)
            return Finding(
                rule: rule.id, severity: fact.isInTestSupport ? min(severity, .warning) : severity,
                message: reporter.message(wording).asOneDiagnostic, location: fact.location,
                declaration: fact.declaration, help: reporter.fix.help(for: fact).asOneDiagnostic, notes: wording.notes)
        }
        preconditionFailure("No rule in the catalog reports \(fact.kind)")
    }

    package static func unparsedSource(_ problem: SourceProblem, path: String) -> Finding {
        Finding(
            rule: Rule.unparsedSource.id, severity: Rule.unparsedSource.defaultSeverity,
            message: problem.message.asOneDiagnostic, location: Location(path: path, position: problem.position),
            help: Rule.help(forUnparsed: problem.message))
    }

    package static func unusedSuppression(message: String, at location: Location) -> Finding {
        Finding(
            rule: Rule.unusedSuppression.id, severity: Rule.unusedSuppression.defaultSeverity,
            message: message.asOneDiagnostic, location: location,
            help: "remove the comment, or correct its rule; 'racelint rules' lists them")
    }
}
