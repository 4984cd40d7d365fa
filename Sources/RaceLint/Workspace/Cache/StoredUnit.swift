import RaceLintProgram

/// A lowered file, with a digest that is equal only for equal units.
package struct StoredUnit: Sendable {
    package let unit: SourceUnit
    /// Nil for a unit that is not in the cache, as working it out is most of the cost of storing it.
    private let knownDigest: Digest?

    package init(_ unit: SourceUnit) { self.init(unit, digest: nil) }

    init(_ unit: SourceUnit, digest: Digest?) {
        self.unit = unit
        knownDigest = digest
    }

    package var digest: Digest { knownDigest ?? Digest().adding(unit.encoded()) }
}
