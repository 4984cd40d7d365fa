import RaceLintFrameworks
import RaceLintProgram

/// Every declaration of the program, joined with what the tables know.
final class Index {
    let files: [SourceFile]
    let types: TypeTable = TypeTable()
    var families: [Family] = []
    var routines: [Routine] = []
    var properties: [Property] = []

    var topLevelTypes: [Name: [TypeSymbol]] = [:]
    var externalTypes: [Name: Nominal] = [:]
    var globalFunctions: [Name: [Routine]] = [:]
    var globalVariables: [Name: [Property]] = [:]
    /// `$name` and `_name` of a wrapped property lead to `name`.
    var wrappedNames: [Name: Name] = [:]
    var knownGlobals: KnownMemberTable = KnownMemberTable()
    var knownOnAnything: KnownMemberTable = KnownMemberTable()
    var knownAttributes: [Name: [KnownAttribute]] = [:]
    var taughtTypes: [Name: KnownType] = [:]
    private var tableTypes: [String: Nominal] = [:]
    var baseModels: [FamilyID: Nominal] = [:]
    /// The model classes that have a member of this name.
    var modelsByMember: [Name: [Nominal]] = [:]
    /// The known members that a condition can test, by name.
    var probes: [Name: (probe: Probe, types: Set<Name>)] = [:]
    var propertyNames: Set<Name> = []
    /// Properties that production code adds to types of which nothing is known.
    var registryEntries: [Name: [Property]] = [:]
    /// The instance methods of production code that have a body.
    var methodsByName: [Name: [Routine]] = [:]
    /// For a function's name, the labels of the autoclosures that it may run somewhere else.
    var movedAutoclosures: [Name: Set<Name?>] = [:]
    /// Members that give a context to code that names no confined type.
    private var contextSources: [Name] = []
    var heldNominals: [TypeID: Nominal?] = [:]
    /// Names can mean other types until all declarations are in.
    private(set) var isComplete: Bool = false
    let hasObjectiveC: Bool
    let neverReturning: Set<Name> = Set(Knowledge.neverReturning.map { Name($0) })

    lazy var neverIsolatedNames: [String] = Knowledge.builtIn.types.filter {
        $0.traits.contains(.neverIsolated) && $0.family == nil
    }.map(\.name)
    lazy var array: Nominal = external("Array")
    lazy var dictionary: Nominal = external("Dictionary")
    lazy var sequence: Nominal = external("Sequence")
    lazy var dispatchQueue: Nominal = external("DispatchQueue")
    lazy var publisher: Nominal = external("Publisher")
    lazy var continuation: Nominal = external("Continuation")

    init(_ program: Program, taught: Knowledge) {
        files = program.files.enumerated().map { SourceFile(number: Int32($0.offset), file: $0.element) }
        hasObjectiveC = program.files.contains { $0.unit.language == .objectiveC }
        let imports: Set<Name> = Set(program.files.lazy.flatMap(\.unit.imports))
        let isAvailable: ([String]) -> Bool = { $0.isEmpty || $0.contains { imports.contains(Name($0)) } }

        addKnownTypes(taught: taught, isAvailable: isAvailable)
        let scopes: [[Scope]] = files.map(declareTypes)
        declareEntityClasses(program.entities)
        attachExtensions(scopes)
        linkSupertypes()
        addKnownMembers(taught: taught, isAvailable: isAvailable)
        for (file, fileScopes) in zip(files, scopes) { declareMembers(of: file, scopes: fileScopes) }
        addEntityMembers(program.entities)
        for nominal in types.nominals {
            nominal.knownAncestors = nominal.ancestors.filter {
                !$0.knownMembers.isEmpty || $0.known?.entryPoints.isEmpty == false
            }
        }
        indexModelMembers()
        isComplete = true
        markCustomExecutors()
    }

    func external(_ spelling: String) -> Nominal {
        let name: Name = Name(spelling)
        if let known: Nominal = externalTypes[name] { return known }
        let nominal: Nominal = types.makeNominal(spelling)
        nominal.ancestors = [nominal]
        externalTypes[name] = nominal
        return nominal
    }

    /// The type that a table means by a name.
    func nominal(named spelling: String) -> Nominal? {
        if let known: Nominal = tableTypes[spelling] { return known }
        tableTypes[spelling] = nominals(named: spelling, isTaught: false).first
        return tableTypes[spelling]
    }

    func familyID(_ family: Family) -> FamilyID {
        if let known: Int = families.firstIndex(of: family) { return FamilyID(known) }
        families.append(family)
        return FamilyID(families.count - 1)
    }

    func confinement(_ family: FamilyID) -> Confinement { families[Int(family)].confinement }

    /// The family of the entities in data model files.
    var entityFamily: FamilyID? { baseModels.first { $0.value.traits.contains(.entityBase) }?.key }

    /// Without one, there is nothing to find.
    var hasConfinedTypes: Bool {
        let isSpelled: (Name) -> Bool = { name in self.files.contains { $0.file.unit.spellings[name] != nil } }
        return contextSources.contains(where: isSpelled)
            || types.nominals.contains { $0.family != nil && ($0.known == nil || $0.isDeclared || isSpelled($0.name)) }
    }

    var filesNamingContexts: Set<Int32> {
        let names: [Name] = contextSources + types.nominals.filter { $0.role == .context }.map(\.name)
        return Set(files.filter { file in names.contains { file.file.unit.spellings[$0] != nil } }.map(\.number))
    }

    func isBaseModel(_ nominal: Nominal) -> Bool { nominal.role == .model && nominal.known != nil }

    func meanings(of attributes: [Attribute]) -> [AttributeMeaning] {
        attributes.flatMap { attribute -> [AttributeMeaning] in
            (knownAttributes[attribute.name] ?? [])
                .filter { $0.argument == nil || $0.argument.map { Name($0) } == attribute.argument }
                .map(\.meaning)
        }
    }

    /// The types that a name in a table means: a taught name also means the source's own types.
    func nominals(named spelling: String, isTaught: Bool) -> [Nominal] {
        guard isTaught || taughtTypes[Name(spelling)] != nil else { return [external(spelling)] }
        let declared: [Nominal] = types.nominals.filter { $0.isDeclared && $0.spelling == spelling }
        return declared.isEmpty ? [external(spelling)] : declared
    }

    func location(_ site: Site) -> Location {
        Location(path: files[Int(site.file)].file.path, position: site.position)
    }

    private func addKnownTypes(taught: Knowledge, isAvailable: ([String]) -> Bool) {
        for type in Knowledge.builtIn.types + taught.types where isAvailable(type.modules) {
            external(type.name).known = type
        }
        for type in taught.types { taughtTypes[Name(type.name)] = type }
        for attribute in taught.attributes + Knowledge.builtIn.attributes {
            knownAttributes[Name(attribute.name), default: []].append(attribute)
        }
    }

    private func addKnownMembers(taught: Knowledge, isAvailable: ([String]) -> Bool) {
        for (members, isTaught) in [(taught.members, true), (Knowledge.builtIn.members, false)] {
            for member in members where isAvailable(member.modules) {
                let entry: KnownEntry = KnownEntry(member, isTaught: isTaught)
                for case .tests(let probe) in member.effects {
                    var types: Set<Name> = probes[Name(member.name)]?.types ?? []
                    if case .type(let name) = member.receiver { types.insert(Name(name)) }
                    probes[Name(member.name)] = (probe, types)
                }
                switch member.receiver {
                case .global: knownGlobals.add(entry)
                case .anything:
                    knownOnAnything.add(entry)
                    if member.givesContext { contextSources.append(Name(member.name)) }
                case .type(let name):
                    for nominal in nominals(named: name, isTaught: isTaught) { nominal.knownMembers.add(entry) }
                }
            }
        }
    }
}
