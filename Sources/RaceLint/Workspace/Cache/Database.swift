import RaceLintCSQLite

/// A connection to SQLite, for one thread at a time.
final class Database {
    struct Failure: Error {
        var code: Int32

        /// The file is not what it should be, as opposed to busy, full or read-only.
        var isDamage: Bool { [SQLITE_CORRUPT, SQLITE_NOTADB, SQLITE_ERROR, SQLITE_CONSTRAINT].contains(code) }
    }

    enum Value {
        case integer(Int64)
        case blob([UInt8])
    }

    struct Row {
        fileprivate let statement: OpaquePointer

        func integer(_ column: Int32) -> Int64 { sqlite3_column_int64(statement, column) }

        func blob(_ column: Int32) -> [UInt8] {
            let start: UnsafeRawPointer? = sqlite3_column_blob(statement, column)
            return Array(UnsafeRawBufferPointer(start: start, count: Int(sqlite3_column_bytes(statement, column))))
        }
    }

    private let connection: OpaquePointer
    private var statements: [String: OpaquePointer] = [:]

    /// A file that cannot be written is opened for reading.
    init(path: String, waitMilliseconds: Int32) throws(Failure) {
        var opened: OpaquePointer?
        let code: Int32 = sqlite3_open_v2(path, &opened, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nil)
        guard code == SQLITE_OK, let opened: OpaquePointer else {
            sqlite3_close(opened)
            throw Failure(code: code)
        }
        connection = opened
        sqlite3_busy_timeout(connection, waitMilliseconds)
    }

    deinit {
        for statement in statements.values { sqlite3_finalize(statement) }
        sqlite3_close(connection)
    }

    func run(_ sql: String, _ values: Value..., each: (Row) -> Void = { _ in }) throws(Failure) {
        let statement: OpaquePointer = try prepared(sql)
        defer { sqlite3_reset(statement) }
        let copying: sqlite3_destructor_type = unsafeBitCast(-1, to: sqlite3_destructor_type.self)
        for (index, value) in zip(Int32(1)..., values) {
            let code: Int32 =
                switch value {
                case .integer(let number): sqlite3_bind_int64(statement, index, number)
                case .blob(let bytes): sqlite3_bind_blob64(statement, index, bytes, UInt64(bytes.count), copying)
                }
            guard code == SQLITE_OK else { throw Failure(code: code) }
        }
        while true {
            switch sqlite3_step(statement) {
            case SQLITE_ROW: each(Row(statement: statement))
            case SQLITE_DONE: return
            case let code: throw Failure(code: code)
            }
        }
    }

    func integer(_ sql: String) throws(Failure) -> Int64 {
        var result: Int64 = 0
        try run(sql) { result = $0.integer(0) }
        return result
    }

    func transaction(writes: Bool, _ body: () throws(Failure) -> Void) throws(Failure) {
        try run(writes ? "BEGIN IMMEDIATE" : "BEGIN")
        do {
            try body()
            try run("COMMIT")
        } catch {
            try? run("ROLLBACK")
            throw error
        }
    }

    private func prepared(_ sql: String) throws(Failure) -> OpaquePointer {
        if let known: OpaquePointer = statements[sql] { return known }
        var statement: OpaquePointer?
        let code: Int32 = sqlite3_prepare_v2(connection, sql, -1, &statement, nil)
        guard code == SQLITE_OK, let statement: OpaquePointer else { throw Failure(code: code) }
        statements[sql] = statement
        return statement
    }
}
