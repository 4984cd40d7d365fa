import Foundation
import RaceLintProgram

/// Lowered files from earlier runs, by content. Whatever goes wrong with it, the worst result is a miss.
package final class LoweringCache: @unchecked Sendable {
    package static let fileName: String = "lowered-1.sqlite"
    package static let defaultSizeLimit: Int = 512 << 20

    /// Nil for a user without a home folder.
    package static var defaultFolder: String? { defaultFolder(environment: ProcessInfo.processInfo.environment) }

    package static func defaultFolder(environment: [String: String]) -> String? {
        if let base: String = environment["XDG_CACHE_HOME"], base.hasPrefix("/") { return base + "/racelint" }
        guard let home: String = environment["HOME"], home.hasPrefix("/") else { return nil }
        #if canImport(Darwin)
            return home + "/Library/Caches/racelint"
        #else
            return home + "/.cache/racelint"
        #endif
    }

    /// Differs for each build of the running program, unless `RACELINT_CACHE_KEY` stands in for it.
    package static var runningBuild: String? {
        if let chosen: String = ProcessInfo.processInfo.environment["RACELINT_CACHE_KEY"], !chosen.isEmpty {
            return chosen
        }
        var status: stat = stat()
        #if canImport(Darwin)
            guard let path: String = Bundle.main.executablePath, stat(path, &status) == 0 else { return nil }
            let modified: timespec = status.st_mtimespec
        #else
            guard stat("/proc/self/exe", &status) == 0 else { return nil }
            let modified: timespec = status.st_mtim
        #endif
        return "\(status.st_ino) \(status.st_size) \(modified.tv_sec) \(modified.tv_nsec)"
    }

    /// Every key starts from this.
    package let baseKey: Digest
    /// Guards `store`.
    private let lock: NSLock = NSLock()
    private let store: BlobStore

    package init(folder: String, build: String, sizeLimit: Int = defaultSizeLimit, now: Date = Date()) {
        // A write past the user's limit on file size then fails, where it would have ended the process.
        signal(SIGXFSZ, SIG_IGN)
        try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
        baseKey = Digest().adding(build)
        // SQLite may read a relative path that starts with `file:` as a URI.
        let prefix: String = folder.hasPrefix("/") ? "" : "./"
        store = BlobStore(path: "\(prefix)\(folder)/\(Self.fileName)", sizeLimit: sizeLimit, now: now)
    }

    package func units(for keys: [Digest]) -> [SourceUnit?] {
        let entries: [[UInt8]?] = lock.withLock { store.read(keys.map(Self.id)) }
        return zip(keys, entries).map { key, entry in
            entry?.withUnsafeBytes { entry -> SourceUnit? in
                guard entry.count >= 8 else { return nil }
                let content: UnsafeRawBufferPointer = UnsafeRawBufferPointer(rebasing: entry[8...])
                guard entry.loadUnaligned(as: UInt64.self) == Self.checksum(of: content, key: key) else { return nil }
                return SourceUnit(encoded: content)
            }
        }
    }

    /// Other runs see the unit at the latest after `flush`.
    package func insert(_ unit: SourceUnit, for key: Digest) {
        let content: [UInt8] = unit.encoded()
        let checksum: UInt64 = content.withUnsafeBytes { Self.checksum(of: $0, key: key) }
        let entry: [UInt8] = withUnsafeBytes(of: checksum) { Array($0) } + content
        lock.withLock { store.write(entry, for: Self.id(key)) }
    }

    package func flush() { lock.withLock { store.flush() } }

    private static func id(_ key: Digest) -> Int64 { Int64(bitPattern: key.low) }

    /// Covers the whole key, so that an entry found under the wrong one is refused too.
    private static func checksum(of content: UnsafeRawBufferPointer, key: Digest) -> UInt64 { key.adding(content).high }
}
