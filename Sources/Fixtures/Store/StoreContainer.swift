import Dispatch
import RuntimeGuard

// racelint:disable unchecked-sendable-model - the container only hands out the main context

/// A store, and the source of its contexts. It may go anywhere.
final class StoreContainer: @unchecked Sendable {
    let database: Database
    /// Belongs to the main actor.
    let mainContext: StoreContext

    init(path: String = ":memory:") throws {
        database = try Database(path: path)
        mainContext = StoreContext(database: database, queue: .main)
    }

    /// A context with a private queue of its own. Use it inside `perform` or `performAndWait`.
    func newBackgroundContext() -> StoreContext {
        StoreContext(database: database, queue: DispatchQueue(label: "store.background"))
    }

    /// A context with no queue. It belongs to its first user, unless `confine(to:)` gives it an owner.
    func newContext() -> StoreContext {
        StoreContext(database: database, queue: nil)
    }
}
