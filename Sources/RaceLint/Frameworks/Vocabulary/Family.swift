/// A persistence library, by how it confines its objects.
package struct Family: Hashable, Sendable {
    /// For messages: "Core Data".
    package var name: String
    package var confinement: Confinement
    /// For messages: "context" or "realm".
    package var contextNoun: String

    package init(name: String, confinement: Confinement, contextNoun: String) {
        self.name = name
        self.confinement = confinement
        self.contextNoun = contextNoun
    }
}

package enum Confinement: String, CaseIterable, Sendable {
    /// Each context has a queue that code must enter, as in Core Data.
    case queue
    /// A context belongs to whoever holds it, as in SwiftData.
    case holder
    /// A context belongs to the thread, queue or actor that opened it, and objects can be unmanaged or frozen, as in
    /// Realm.
    case thread
}

extension Family {
    package static let coreData: Family = Family(name: "Core Data", confinement: .queue, contextNoun: "context")
    package static let swiftData: Family = Family(name: "SwiftData", confinement: .holder, contextNoun: "context")
    package static let realm: Family = Family(name: "Realm", confinement: .thread, contextNoun: "realm")
}
