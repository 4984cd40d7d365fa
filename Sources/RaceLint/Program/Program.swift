/// Everything that the analysis reads.
package struct Program: Sendable {
    /// Sorted by path, which makes the analysis repeatable.
    package var files: [ProgramFile]
    package var entities: [Entity]

    package init(files: [ProgramFile], entities: [Entity] = []) {
        self.files = files
        self.entities = entities
    }
}

package struct ProgramFile: Sendable {
    /// Relative to the working folder, without `./`.
    package var path: String
    package var unit: SourceUnit
    package var target: Target
    /// A test, mock or preview. Production code never sees what it declares or stores.
    package var isTestSupport: Bool

    package init(path: String, unit: SourceUnit, target: Target, isTestSupport: Bool = false) {
        self.path = path
        self.unit = unit
        self.target = target
        self.isTestSupport = isTestSupport
    }
}

/// A module, with the build settings that decide where its code runs.
package struct Target: Hashable, Sendable {
    package var name: String
    package var isMainActorByDefault: Bool
    /// `NonisolatedNonsendingByDefault`: a nonisolated async function stays on its caller's actor.
    package var isNonsendingByDefault: Bool
    /// Swift 6 language mode, or `DisableOutwardActorInference`: a property wrapper does not isolate its type.
    package var disablesWrapperIsolation: Bool

    package init(
        name: String, isMainActorByDefault: Bool = false, isNonsendingByDefault: Bool = false,
        disablesWrapperIsolation: Bool = false
    ) {
        self.name = name
        self.isMainActorByDefault = isMainActorByDefault
        self.isNonsendingByDefault = isNonsendingByDefault
        self.disablesWrapperIsolation = disablesWrapperIsolation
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
