import Foundation
import RaceLintCSQLite

/// One table of JSON bodies, which any thread may use.
final class Database: @unchecked Sendable {
    enum Change {
        case put(RecordID, kind: String, body: String)
        case delete(RecordID)
    }

    private let lock: NSLock = NSLock()
    private var connection: OpaquePointer?

    init(path: String) throws {
        guard sqlite3_open(path, &connection) == SQLITE_OK else { throw failure() }
        try run("CREATE TABLE IF NOT EXISTS records (id TEXT PRIMARY KEY, kind TEXT NOT NULL, body TEXT NOT NULL)")
    }

    deinit { sqlite3_close(connection) }

    func bodies(kind: String) throws -> [String] {
        try lock.withLock { try run("SELECT body FROM records WHERE kind = ? ORDER BY rowid", kind) }
    }

    func body(_ id: RecordID, kind: String) throws -> String? {
        try lock.withLock { try run("SELECT body FROM records WHERE id = ? AND kind = ?", id.text, kind).first }
    }

    /// Applies all the changes or none.
    func apply(_ changes: [Change]) throws {
        try lock.withLock {
            try run("BEGIN")
            do {
                for change in changes {
                    switch change {
                    case .put(let id, let kind, let body):
                        try run(
                            "INSERT INTO records VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET body = excluded.body",
                            id.text, kind, body)
                    case .delete(let id):
                        try run("DELETE FROM records WHERE id = ?", id.text)
                    }
                }
                try run("COMMIT")
            } catch {
                _ = try? run("ROLLBACK")
                throw error
            }
        }
    }

    /// Returns the first column of each row.
    @discardableResult
    private func run(_ sql: String, _ values: String...) throws -> [String] {
        var statement: OpaquePointer?
        guard sqlite3_prepare_v2(connection, sql, -1, &statement, nil) == SQLITE_OK else { throw failure() }
        defer { sqlite3_finalize(statement) }
        let makeCopy: sqlite3_destructor_type = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
        for (index, value) in values.enumerated() {
            sqlite3_bind_text(statement, Int32(index + 1), value, -1, makeCopy)
        }
        var rows: [String] = []
        while true {
            switch sqlite3_step(statement) {
            case SQLITE_ROW: rows.append(String(cString: sqlite3_column_text(statement, 0)))
            case SQLITE_DONE: return rows
            default: throw failure()
            }
        }
    }

    private func failure() -> StoreError { .database(String(cString: sqlite3_errmsg(connection))) }
}
