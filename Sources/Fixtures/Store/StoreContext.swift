import Foundation
import RuntimeGuard

/// A scratch pad of records. It and its records may be used only on its owner; `perform` may be called anywhere.
@Confined
final class StoreContext: @unchecked Sendable {
    private struct Entry {
        let record: any StoreRecord
        /// The body as the database has it.
        var saved: String?
    }

    private let database: Database
    private let queue: DispatchQueue?
    private let queueKey: DispatchSpecificKey<Bool> = DispatchSpecificKey()
    private var entries: [RecordID: Entry] = [:]
    private var order: [RecordID] = []
    private var deleted: Set<RecordID> = []

    init(database: Database, queue: DispatchQueue?) {
        self.database = database
        self.queue = queue
        guard let queue: DispatchQueue = queue else { return }
        queue.setSpecific(key: queueKey, value: true)
        confine(to: .queue(queue))
    }

    deinit { queue?.setSpecific(key: queueKey, value: nil) }

    func perform(_ block: @escaping () -> Void) {
        ownQueue.async(execute: DispatchWorkItem(block: block))
    }

    /// It may be called from inside one of the context's own blocks.
    func performAndWait<Result>(_ block: () throws -> Result) rethrows -> Result {
        DispatchQueue.getSpecific(key: queueKey) == true ? try block() : try ownQueue.sync(execute: block)
    }

    func insert<Kind: StoreRecord>(_ record: Kind) {
        register(record, saved: nil)
    }

    func delete<Kind: StoreRecord>(_ record: Kind) {
        deleted.insert(record.id)
        record.confine(to: owner)
    }

    /// Saved records, and those that this context has inserted. A context has one object for each record.
    func fetch<Kind: StoreRecord>(_ kind: Kind.Type) throws -> [Kind] {
        for body in try database.bodies(kind: "\(kind)") { try load(kind, from: body) }
        return order.filter { !deleted.contains($0) }.compactMap { entries[$0]?.record as? Kind }
    }

    func record<Kind: StoreRecord>(_ kind: Kind.Type, with id: RecordID) throws -> Kind {
        if entries[id] == nil, let body: String = try database.body(id, kind: "\(kind)") { try load(kind, from: body) }
        guard !deleted.contains(id), let record: Kind = entries[id]?.record as? Kind else {
            throw StoreError.notFound(id)
        }
        return record
    }

    func save() throws {
        let encoder: JSONEncoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        var changes: [Database.Change] = deleted.map { .delete($0) }
        var kept: [RecordID: Entry] = [:]
        for id in order where !deleted.contains(id) {
            guard let entry: Entry = entries[id] else { continue }
            let body: String = String(decoding: try encoder.encode(entry.record), as: UTF8.self)
            if body != entry.saved { changes.append(.put(id, kind: "\(type(of: entry.record))", body: body)) }
            kept[id] = Entry(record: entry.record, saved: body)
        }
        try database.apply(changes)
        entries = kept
        order.removeAll { kept[$0] == nil }
        deleted = []
    }

    private var ownQueue: DispatchQueue {
        guard let queue: DispatchQueue = queue else { preconditionFailure("This context has no queue to perform on.") }
        return queue
    }

    private var owner: Owner {
        if confinementOwner == nil { confine(to: .current) }
        return confinementOwner ?? .current
    }

    private func load<Kind: StoreRecord>(_ kind: Kind.Type, from body: String) throws {
        let record: Kind = try JSONDecoder().decode(kind, from: Data(body.utf8))
        if entries[record.id] == nil { register(record, saved: body) }
    }

    private func register<Kind: StoreRecord>(_ record: Kind, saved: String?) {
        if entries.updateValue(Entry(record: record, saved: saved), forKey: record.id) == nil {
            order.append(record.id)
        }
        deleted.remove(record.id)
        record.confine(to: owner)
    }
}
