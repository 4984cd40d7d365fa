/// Everything that the analysis reads.
package struct Program: Sendable {
    /// Sorted by path, which makes the analysis repeatable.
    package var files: [ProgramFile]
    package var entities: [Entity]

    package init(files: [ProgramFile], entities: [Entity] = []) {
        self.files = files
        self.entities = entities
    }

    /// The files whose code is different in the other. Nil if the two differ in anything but what files say.
    package func edits(leadingTo other: Program) -> [(old: SourceUnit, new: ProgramFile)]? {
        guard entities == other.entities, files.elementsEqual(other.files, by: { $0.isPlaced(like: $1) }) else {
            return nil
        }
        return zip(files, other.files).compactMap { old, new in
            var code: SourceUnit = new.unit
            (code.directives, code.problems) = (old.unit.directives, old.unit.problems)
            return code == old.unit ? nil : (old.unit, new)
        }
    }
}

package struct ProgramFile: Sendable {
    /// Relative to the working folder, without `./`.
    package var path: String
    package var unit: SourceUnit
    /// The largest that compiles the file and is not a test.
    package var target: Target
    /// The others that compile it, each under its own settings.
    package var otherTargets: [Target]
    /// A test, mock or preview. Production code never sees what it declares or stores.
    package var isTestSupport: Bool
    /// A project leaves it out, by name or from a list of the files around it.
    package var isInNoTarget: Bool

    package init(
        path: String, unit: SourceUnit, target: Target, otherTargets: [Target] = [], isTestSupport: Bool = false,
        isInNoTarget: Bool = false
    ) {
        self.isInNoTarget = isInNoTarget
        self.path = path
        self.unit = unit
        self.target = target
        self.otherTargets = otherTargets
        self.isTestSupport = isTestSupport
    }

    /// All that compile the file, `target` first.
    package var targets: [Target] { [target] + otherTargets }

    fileprivate func isPlaced(like other: ProgramFile) -> Bool {
        path == other.path && target == other.target && otherTargets == other.otherTargets
            && isTestSupport == other.isTestSupport && isInNoTarget == other.isInNoTarget
    }
}

/// A module, with the build settings that decide where its code runs.
package struct Target: Hashable, Sendable {
    /// By its key in `rules.yml`.
    package enum Setting: String, CaseIterable, Sendable {
        case defaultIsolation = "default-isolation"
        case nonsendingByDefault = "nonsending-by-default"
        case swiftVersion = "swift-version"
    }

    package var name: String
    package var isMainActorByDefault: Bool
    /// `NonisolatedNonsendingByDefault`: a nonisolated async function stays on its caller's actor.
    package var isNonsendingByDefault: Bool
    /// Swift 6 language mode, or `DisableOutwardActorInference`: a property wrapper does not isolate its type.
    package var disablesWrapperIsolation: Bool
    /// The settings that neither a project file nor `rules.yml` gives.
    package var guessedSettings: [Setting] = []
    /// The modules that its project file says it depends on directly, sorted. Nil without a project file.
    package var dependencies: [String]?
    package var isTest: Bool = false
    /// It is in the package at the project's root, on which other projects can depend.
    package var isPublished: Bool = false

    package init(
        name: String, isMainActorByDefault: Bool = false, isNonsendingByDefault: Bool = false,
        disablesWrapperIsolation: Bool = false
    ) {
        self.name = name
        self.isMainActorByDefault = isMainActorByDefault
        self.isNonsendingByDefault = isNonsendingByDefault
        self.disablesWrapperIsolation = disablesWrapperIsolation
    }

    /// Whether the setting differs from the compiler's default.
    package subscript(setting: Setting) -> Bool {
        get {
            switch setting {
            case .defaultIsolation: isMainActorByDefault
            case .nonsendingByDefault: isNonsendingByDefault
            case .swiftVersion: disablesWrapperIsolation
            }
        }
        set {
            switch setting {
            case .defaultIsolation: isMainActorByDefault = newValue
            case .nonsendingByDefault: isNonsendingByDefault = newValue
            case .swiftVersion: disablesWrapperIsolation = newValue
            }
        }
    }
}

/// An entity of a Core Data model file, whose class may be declared nowhere in the source.
package struct Entity: Hashable, Sendable {
    package var name: String
    /// Without a module. Nil for a plain managed object.
    package var className: String?
    package var parentEntity: String?
    package var attributes: [String]
    package var relationships: [Relationship]

    package init(
        name: String, className: String?, parentEntity: String? = nil, attributes: [String] = [],
        relationships: [Relationship] = []
    ) {
        self.name = name
        self.className = className
        self.parentEntity = parentEntity
        self.attributes = attributes
        self.relationships = relationships
    }
}

package struct Relationship: Hashable, Sendable {
    package var name: String
    package var destinationEntity: String
    package var isToMany: Bool

    package init(name: String, destinationEntity: String, isToMany: Bool) {
        self.name = name
        self.destinationEntity = destinationEntity
        self.isToMany = isToMany
    }
}
