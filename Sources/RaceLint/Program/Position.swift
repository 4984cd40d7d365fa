/// A place in one file. Both numbers count from 1; the column counts UTF-8 bytes, as the Swift compiler does.
package struct Position: Hashable, Comparable, Codable, Sendable {
    package var line: Int32
    package var column: Int32

    package init(line: Int32, column: Int32) {
        self.line = line
        self.column = column
    }

    package static let start: Position = Position(line: 1, column: 1)

    package static func < (left: Position, right: Position) -> Bool {
        (left.line, left.column) < (right.line, right.column)
    }
}

/// A place in the program.
package struct Location: Hashable, Comparable, Codable, Sendable {
    /// As in `ProgramFile.path`.
    package var path: String
    package var position: Position

    package init(path: String, position: Position) {
        self.path = path
        self.position = position
    }

    package static func < (left: Location, right: Location) -> Bool {
        left.path == right.path ? left.position < right.position : left.path < right.path
    }
}
