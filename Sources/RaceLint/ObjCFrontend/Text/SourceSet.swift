/// The Objective-C files of a program, scanned as they are needed.
final class SourceSet {
    let paths: [String]
    private let texts: [[UInt8]]
    private var headersByName: [String: [Int]] = [:]
    private var scannedHeaders: [Int: SourceFile] = [:]

    init(paths: [String], texts: [[UInt8]]) {
        self.paths = paths
        self.texts = texts
        for (index, path) in paths.enumerated() where Self.isHeader(path) {
            headersByName[Self.components(of: path).last ?? "", default: []].append(index)
        }
    }

    static func isHeader(_ path: String) -> Bool { path.lowercased().hasSuffix(".h") }

    /// False for a header of plain C or C++, which can neither declare nor touch a model.
    static func needsParsing(path: String, text: [UInt8]) -> Bool {
        let marks: [StaticString] = ["@interface", "@protocol", "@implementation", "NSManagedObject", "RLM", "(^"]
        return !isHeader(path) || marks.contains { text[...].contains(text: $0) }
    }

    func file(_ index: Int) -> SourceFile {
        if let known: SourceFile = scannedHeaders[index] { return known }
        let file: SourceFile = SourceFile(texts[index], isHeader: Self.isHeader(paths[index]))
        if file.isHeader { scannedHeaders[index] = file }
        return file
    }

    /// The project's headers that a file sees, each after those that it imports. A class's header also counts when the
    /// file only names the class, as a prefix header or a module may bring it in.
    func headers(for file: SourceFile, at index: Int) -> [SourceFile] {
        let implied: [String] =
            file.isHeader ? [] : file.census.uses.keys.filter { $0.first?.isUppercase == true }.sorted()
        var seen: Set<Int> = [index]
        var ordered: [SourceFile] = []
        var pending: [(index: Int, includes: ArraySlice<String>)] = [
            (index, (file.includes + implied.map { $0 + ".h" })[...])
        ]
        while let current: Int = pending.last?.index {
            guard let include: String = pending[pending.count - 1].includes.popFirst() else {
                pending.removeLast()
                if current != index { ordered.append(self.file(current)) }
                continue
            }
            if let found: Int = header(include, from: current), seen.insert(found).inserted, isWorthIncluding(found) {
                pending.append((found, self.file(found).includes[...]))
            }
        }
        return ordered
    }

    /// A plain C header helps with its macros and typedefs, unless it is a library's worth of them.
    private func isWorthIncluding(_ index: Int) -> Bool {
        let text: ArraySlice<UInt8> = texts[index][...]
        if text.contains(text: "@interface") || text.contains(text: "@protocol") { return true }
        let cPlusPlus: [StaticString] = ["\nnamespace ", "\ntemplate", "\nclass "]
        return text.count < 64 << 10 && !cPlusPlus.contains { text.contains(text: $0) }
    }

    /// By name alone and ignoring case, as Xcode's header maps find it. Of several, the one whose folders fit what is
    /// written wins, and then the nearest.
    private func header(_ include: String, from includer: Int) -> Int? {
        let written: [String] = Self.components(of: include)
        guard let candidates: [Int] = headersByName[written.last ?? ""] else { return nil }
        let origin: [String] = Self.components(of: paths[includer])
        func fit(_ candidate: Int) -> (Int, Int, Int) {
            let path: [String] = Self.components(of: paths[candidate])
            return (
                written.count(where: path.contains), zip(path, origin).prefix { $0 == $1 }.count(where: { _ in true }),
                -path.count
            )
        }
        return candidates.max { fit($0) < fit($1) }
    }

    private static func components(of path: String) -> [String] {
        path.lowercased().split(separator: "/").map(String.init)
    }
}
