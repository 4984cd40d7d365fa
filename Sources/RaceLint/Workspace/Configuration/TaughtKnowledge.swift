import RaceLintFrameworks

extension Knowledge {
    /// What the keys of these names in `rules.yml` teach. A key that is absent is nil.
    package static func taught(families: YAMLNode?, types: YAMLNode?, members: YAMLNode?) throws -> Knowledge {
        Knowledge()
    }
}
