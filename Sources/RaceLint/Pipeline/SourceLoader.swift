import RaceLintProgram
import RaceLintSwiftFrontend
import RaceLintWorkspace

/// Reads and lowers files, in parallel and through the cache.
package struct SourceLoader: Sendable {
    package var jobs: Int
    /// Nil switches the cache off.
    package var cacheFolder: String?
    /// The `racelint` program, for work that runs in a child process.
    package var executable: String

    package init(jobs: Int, cacheFolder: String? = nil, executable: String) {
        self.jobs = jobs
        self.cacheFolder = cacheFolder
        self.executable = executable
    }

    /// One unit for each path, in order. A file that cannot be read gives an empty unit with a problem.
    package func load(_ paths: [String], progress: @escaping @Sendable (_ done: Int) -> Void = { _ in }) -> [SourceUnit]
    {
        let cache: LoweringCache? = cacheFolder.flatMap { folder in
            LoweringCache.runningBuild.map { LoweringCache(folder: folder, build: $0) }
        }
        defer { cache?.flush() }
        let isObjectiveC: [Bool] = paths.map(ObjCLoader.handles)
        let swiftPaths: [String] = zip(paths, isObjectiveC).filter { !$1 }.map(\.0)
        let otherPaths: [String] = zip(paths, isObjectiveC).filter { $1 }.map(\.0)
        let done: Locked<Int> = Locked(0)
        var swift: ArraySlice<SourceUnit> = Workers.mapBatches(of: swiftPaths, jobs: jobs) { batch in
            let units: [SourceUnit] = Self.loadSwift(batch, cache: cache)
            done.withLock { count in
                count += batch.count
                progress(count)
            }
            return units
        }[...]
        var others: ArraySlice<SourceUnit> = []
        if !otherPaths.isEmpty {
            others = ObjCLoader(jobs: jobs, executable: executable, cache: cache).load(otherPaths)[...]
            progress(paths.count)
        }
        return isObjectiveC.map { $0 ? others.removeFirst() : swift.removeFirst() }
    }

    private static func loadSwift(_ paths: [String], cache: LoweringCache?) -> [SourceUnit] {
        let contents: [Result<[UInt8], SourceFile.Refusal>] = paths.map(SourceFile.bytes)
        guard let cache: LoweringCache else { return contents.map(lower) }
        let keys: [Digest] = contents.map { cache.baseKey.adding((try? $0.get()) ?? []) }
        let cached: [SourceUnit?] = cache.units(for: keys)
        return contents.indices.map { index in
            guard case .success = contents[index] else { return lower(contents[index]) }
            if let unit: SourceUnit = cached[index] { return unit }
            let unit: SourceUnit = lower(contents[index])
            cache.insert(unit, for: keys[index])
            return unit
        }
    }

    private static func lower(_ bytes: Result<[UInt8], SourceFile.Refusal>) -> SourceUnit {
        switch bytes.flatMap(SourceFile.decoded) {
        case .success(let text): SwiftFrontend.lower(text)
        case .failure(let refusal): refusal.unit(.swift)
        }
    }
}
