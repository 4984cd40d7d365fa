import RaceLintProgram

/// A mistake in `rules.yml`.
package struct ConfigurationError: Error, Equatable {
    package var message: String
    package var position: Position

    package init(_ message: String, at position: Position) {
        self.message = message
        self.position = position
    }
}

/// A YAML value that knows where it was written. Aliases and merge keys are already resolved.
package struct YAMLNode: Sendable {
    package enum Value: Sendable {
        /// Nothing, `~` or `null`.
        case null
        case scalar(String)
        case list([YAMLNode])
        /// In the order written, with no key twice.
        case map([Entry])
    }

    package struct Entry: Sendable {
        package var key: String
        package var keyPosition: Position
        package var value: YAMLNode
    }

    package var value: Value
    package var position: Position
}
