import RaceLintProgram

package enum Severity: String, CaseIterable, Comparable, Codable, Sendable {
    case note, warning, error

    package static func < (left: Severity, right: Severity) -> Bool {
        left != right && (left == .note || right == .error)
    }
}

/// What the user is told.
package struct Finding: Hashable, Codable, Sendable {
    package var rule: String
    package var severity: Severity
    package var message: String
    package var location: Location
    /// The enclosing declaration, as `Type.member`. It helps a baseline to recognise a finding that moved.
    package var declaration: String
    package var help: String
    package var notes: [Note]

    package init(
        rule: String, severity: Severity, message: String, location: Location, declaration: String = "", help: String,
        notes: [Note] = []
    ) {
        self.rule = rule
        self.severity = severity
        self.message = message
        self.location = location
        self.declaration = declaration
        self.help = help
        self.notes = notes
    }
}

/// One step of a finding's trace.
package struct Note: Hashable, Codable, Sendable {
    package var location: Location
    package var message: String
    /// Where this step runs, in words, when that is known.
    package var domain: String?

    package init(location: Location, message: String, domain: String? = nil) {
        self.location = location
        self.message = message
        self.domain = domain
    }
}
