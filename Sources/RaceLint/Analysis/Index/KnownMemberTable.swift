import RaceLintFrameworks
import RaceLintProgram

/// A known member with its labels hashed.
final class KnownEntry {
    let member: KnownMember
    let labels: [Name]
    /// From `rules.yml`, which overrules the source.
    let isTaught: Bool

    init(_ member: KnownMember, isTaught: Bool) {
        self.member = member
        labels = member.labels.map { Name($0) }
        self.isTaught = isTaught
    }

    /// An `await` also covers the synchronous calls to its right, but one that runs a closure elsewhere has surely waited.
    var maySuspend: Bool {
        switch member.result {
        case .callbackResult, .element, .context: true
        default: member.effects.contains { if case .needsActorContext = $0 { true } else { false } }
        }
    }

    /// An actor that declares its executor by hand still shows its context through it.
    var givesExecutor: Bool { if case .executor = member.result { true } else { false } }

    func matches(labels given: [Name?], isAwaited: Bool) -> Bool {
        (member.isAwaited ?? isAwaited) == isAwaited && labels.allSatisfy { given.contains($0) }
    }
}

struct KnownMemberTable {
    private var byName: [Name: [KnownEntry]] = [:]
    private var byPrefix: [(prefix: String, entry: KnownEntry)] = []

    var isEmpty: Bool { byName.isEmpty && byPrefix.isEmpty }

    mutating func add(_ entry: KnownEntry) {
        let name: String = entry.member.name
        if name.hasSuffix("*") {
            byPrefix.append((String(name.dropLast()), entry))
        } else {
            byName[Name(name), default: []].append(entry)
        }
    }

    func entry(_ name: Name, in file: SourceFile, labels: @autoclosure () -> [Name?], isAwaited: Bool) -> KnownEntry? {
        if let exact: KnownEntry = byName[name]?.first(where: { $0.matches(labels: labels(), isAwaited: isAwaited) }) {
            return exact
        }
        guard !byPrefix.isEmpty else { return nil }
        let spelling: String = file.spelling(name)
        return byPrefix.first {
            spelling.hasPrefix($0.prefix) && $0.entry.matches(labels: labels(), isAwaited: isAwaited)
        }?.entry
    }
}

extension KnownMember {
    var givesContext: Bool {
        if case .context = result { return true }
        return effects.contains { effect in
            if case .runs(let callback) = effect, case .queueOfArgument = callback.executor { true } else { false }
        }
    }
}
