import Foundation

/// Bytes by number, in an SQLite file of limited size. It never fails: what it cannot do, it stops trying.
final class BlobStore {
    /// Another run holds the file only for the moment of one write.
    private static let waitMilliseconds: Int32 = 2_000
    /// Noting each use would make every run a writer.
    private static let secondsBetweenNotes: Int64 = 24 * 60 * 60
    private static let bytesPerWrite: Int = 2 << 20

    private let path: String
    private let sizeLimit: Int64
    private let now: Int64
    private var database: Database?
    private var isWritable: Bool = true
    private var hasStartedOver: Bool = false
    private var unwritten: [(id: Int64, bytes: [UInt8])] = []
    private var unwrittenSize: Int = 0
    private var usedAgain: [Int64] = []

    init(path: String, sizeLimit: Int, now: Date) {
        self.path = path
        self.sizeLimit = Int64(sizeLimit)
        self.now = Int64(now.timeIntervalSince1970)
        connect()
    }

    func read(_ ids: [Int64]) -> [[UInt8]?] {
        var found: [[UInt8]?] = Array(repeating: nil, count: ids.count)
        guard let database: Database else { return found }
        do {
            try database.transaction(writes: false) { () throws(Database.Failure) in
                for (index, id) in ids.enumerated() {
                    try database.run("SELECT used, content FROM entries WHERE id = ?", .integer(id)) { row in
                        if row.integer(0) < now - Self.secondsBetweenNotes { usedAgain.append(id) }
                        found[index] = row.blob(1)
                    }
                }
            }
        } catch {
            giveUp(after: error)
        }
        return found
    }

    func write(_ bytes: [UInt8], for id: Int64) {
        unwritten.append((id, bytes))
        unwrittenSize += bytes.count
        if unwrittenSize >= Self.bytesPerWrite { flush() }
    }

    func flush() {
        defer { (unwritten, unwrittenSize, usedAgain) = ([], 0, []) }
        guard let database: Database, isWritable, !unwritten.isEmpty || !usedAgain.isEmpty else { return }
        do {
            try database.transaction(writes: true) { () throws(Database.Failure) in
                for id in usedAgain {
                    try database.run("UPDATE entries SET used = ? WHERE id = ?", .integer(now), .integer(id))
                }
                for (id, bytes) in unwritten {
                    try database.run("REPLACE INTO entries VALUES (?, ?, ?)", .integer(id), .integer(now), .blob(bytes))
                }
                try evict(from: database)
            }
        } catch {
            if error.isDamage { giveUp(after: error) } else { isWritable = false }
        }
    }

    /// Past the limit, drops what was used longest ago until a quarter is free.
    private func evict(from database: Database) throws(Database.Failure) {
        func size() throws(Database.Failure) -> Int64 {
            try (database.integer("PRAGMA page_count") - database.integer("PRAGMA freelist_count"))
                * database.integer("PRAGMA page_size")
        }
        guard try size() > sizeLimit else { return }
        while try size() > sizeLimit / 4 * 3 {
            try database.run("DELETE FROM entries WHERE id IN (SELECT id FROM entries ORDER BY used LIMIT 16)")
            guard try database.integer("SELECT changes()") > 0 else { return }
        }
    }

    private func connect() {
        // SQLite would wait for ever to open a pipe.
        if [path, path + "-journal"].contains(where: { FileSystem.kind(of: $0) == .special }) { return }
        do {
            let opened: Database = try Database(path: path, waitMilliseconds: Self.waitMilliseconds)
            // Entries carry checksums, so a power cut can do no more than lose them.
            try opened.run("PRAGMA synchronous = OFF")
            if try opened.integer("SELECT count(*) FROM sqlite_master WHERE name = 'entries_by_use'") == 0 {
                try opened.run("PRAGMA auto_vacuum = FULL")
                try opened.transaction(writes: true) { () throws(Database.Failure) in
                    try opened.run("CREATE TABLE IF NOT EXISTS entries (id INTEGER PRIMARY KEY, used INTEGER, content)")
                    try opened.run("CREATE INDEX IF NOT EXISTS entries_by_use ON entries (used)")
                }
            }
            database = opened
        } catch {
            giveUp(after: error)
        }
    }

    /// A damaged file is replaced, once in a run.
    private func giveUp(after failure: Database.Failure) {
        database = nil
        guard failure.isDamage, !hasStartedOver else { return }
        hasStartedOver = true
        unlink(path + "-journal")
        unlink(path)
        connect()
    }
}
