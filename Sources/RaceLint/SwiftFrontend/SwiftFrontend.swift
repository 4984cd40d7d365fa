import RaceLintProgram

package enum SwiftFrontend {
    /// Lowers one file. `source` is valid UTF-8 without a byte order mark.
    package static func lower(_ source: [UInt8]) -> SourceUnit {
        SourceUnit(language: .swift)
    }
}
