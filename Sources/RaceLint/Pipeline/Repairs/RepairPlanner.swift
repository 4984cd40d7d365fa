import RaceLintAnalysis
import RaceLintFrameworks
import RaceLintProgram
import RaceLintSwiftFrontend

/// A change that should remove one fact.
struct Repair {
    var fact: Fact
    /// By path.
    var edits: [String: [TextEdit]]

    /// Two repairs of one stretch of code could each be right alone and wrong together.
    func collides(with other: Repair) -> Bool {
        edits.contains { path, mine in
            other.edits[path].map { Self.extent(of: mine).overlaps(Self.extent(of: $0)) } ?? false
        }
    }

    private static func extent(of edits: [TextEdit]) -> ClosedRange<Int> {
        (edits.map(\.range.lowerBound).min() ?? 0)...(edits.map(\.range.upperBound).max() ?? 0)
    }
}

/// Chooses the repair that fits a fact.
final class RepairPlanner {
    /// What these give is in the store, so another context can load it.
    private static let loaders: Set<String> = ["fetch", "existingObject"]

    private let program: Program
    private let seesAllCallers: Bool
    private let read: (_ path: String) -> [UInt8]?
    private var sources: [String: RepairSource?] = [:]

    init(program: Program, seesAllCallers: Bool, read: @escaping (_ path: String) -> [UInt8]?) {
        self.program = program
        self.seesAllCallers = seesAllCallers
        self.read = read
    }

    /// Nil for all but a Swift file that parses.
    func source(_ path: String) -> RepairSource? {
        if let known: RepairSource? = sources[path] { return known }
        let text: [UInt8]? = path.hasSuffix(".swift") ? read(path) : nil
        let source: RepairSource? = text.flatMap { SwiftFrontend.lower($0).problems.isEmpty ? RepairSource($0) : nil }
        sources[path] = .some(source)
        return source
    }

    func repair(for fact: Fact) -> Repair? {
        let position: Position = fact.location.position
        var file: RepairSource? { source(fact.location.path) }
        let edits: [TextEdit]?
        switch (fact.kind, fact.family) {
        case (.capturedAcrossQueues, _): edits = readingEarly(fact) ?? loadingAgain(fact)
        case (.mixedContexts, .coreData): edits = loadingAgain(fact)
        case (.contextOutsidePerform, .coreData): edits = file?.enteringQueue(contextUse: position)
        case (.escapedPerform, .coreData): edits = file?.enteringQueue(objectUse: position)
        case (.passedToActor(isTouched: true), .swiftData): return passingIdentifier(fact)
        default: edits = nil
        }
        return edits.map { Repair(fact: fact, edits: [fact.location.path: $0]) }
    }

    private func readingEarly(_ fact: Fact) -> [TextEdit]? {
        guard !fact.subject.isContext, let type: String = fact.subject.typeName else { return nil }
        return source(fact.location.path)?.readingEarly(touch: fact.location.position) { member in
            let declarations: [Location] = declarations(of: member, in: type)
            guard !declarations.isEmpty else {
                return program.entities.contains { $0.className == type && $0.attributes.contains(member) }
            }
            return declarations.allSatisfy { source($0.path)?.declaresPlainValue(at: $0.position) == true }
        }
    }

    private func loadingAgain(_ fact: Fact) -> [TextEdit]? {
        guard fact.family == .coreData, let type: String = loadedType(fact) else { return nil }
        return source(fact.location.path)?.loadingAgain(use: fact.location.position, type: type)
    }

    /// Only for a method with this one caller.
    private func passingIdentifier(_ fact: Fact) -> Repair? {
        guard seesAllCallers, let type: String = loadedType(fact),
            let inside: Location = fact.trace.drop(while: { $0.role != .hop }).dropFirst().first?.location,
            let (method, argument, edits): (MethodSignature, Int, [TextEdit]) = source(inside.path)?
                .takingIdentifier(touch: inside.position, type: type),
            let call: TextEdit = source(fact.location.path)?
                .passingIdentifier(call: fact.location.position, of: method, argument: argument)
        else { return nil }
        var mentions: Int = 0
        for file in program.files where file.unit.language == .swift {
            guard read(file.path)?.contains(Array(method.name.utf8)) != false else { continue }
            mentions += source(file.path)?.mentions(of: method) ?? 1
            if mentions > 2 { return nil }
        }
        return Repair(
            fact: fact, edits: [inside.path: edits].merging([fact.location.path: [call]], uniquingKeysWith: +))
    }

    /// The subject's class, if it came from the store and has a name that any code can write.
    private func loadedType(_ fact: Fact) -> String? {
        guard !fact.subject.isContext, let type: String = fact.subject.typeName,
            fact.trace.last(where: { $0.role == .origin })?.name.map(Self.loaders.contains) == true
        else { return nil }
        let name: Name = Name(type)
        let isNested: Bool = program.files.contains { $0.unit.types.contains { $0.path == [name] && $0.parent != nil } }
        return isNested ? nil : type
    }

    /// In every type of that name, and in their extensions.
    private func declarations(of member: String, in type: String) -> [Location] {
        let (property, owner): (Name, Name) = (Name(member), Name(String(type.split(separator: ".").last ?? "")))
        return program.files.flatMap { file in
            file.unit.properties.filter {
                $0.name == property && $0.parent.map { file.unit.types[Int($0)].path.last } == owner
            }.map { Location(path: file.path, position: $0.position) }
        }
    }
}
