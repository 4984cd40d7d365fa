package enum Language: UInt8, Sendable {
    case swift, objectiveC
}

/// One file, lowered. It depends on nothing but that file's text.
package struct SourceUnit: Hashable, Sendable {
    package var language: Language
    package var imports: [Name]
    package var types: [TypeDeclaration]
    package var aliases: [AliasDeclaration]
    package var functions: [FunctionDeclaration]
    package var properties: [PropertyDeclaration]
    package var bodies: [Body]
    /// The text of every name above.
    package var spellings: [Name: String]
    /// Line and block comments that contain `racelint:`.
    package var directives: [Comment]
    package var problems: [SourceProblem]

    package init(
        language: Language, imports: [Name] = [], types: [TypeDeclaration] = [], aliases: [AliasDeclaration] = [],
        functions: [FunctionDeclaration] = [], properties: [PropertyDeclaration] = [], bodies: [Body] = [],
        spellings: [Name: String] = [:], directives: [Comment] = [], problems: [SourceProblem] = []
    ) {
        self.language = language
        self.imports = imports
        self.types = types
        self.aliases = aliases
        self.functions = functions
        self.properties = properties
        self.bodies = bodies
        self.spellings = spellings
        self.directives = directives
        self.problems = problems
    }
}

package struct Comment: Hashable, Sendable {
    /// Without the comment's delimiters.
    package var text: String
    package var position: Position

    package init(text: String, position: Position) {
        self.text = text
        self.position = position
    }
}

/// Why part of a file was not checked.
package struct SourceProblem: Hashable, Sendable {
    package var message: String
    package var position: Position

    package init(message: String, position: Position) {
        self.message = message
        self.position = position
    }
}
