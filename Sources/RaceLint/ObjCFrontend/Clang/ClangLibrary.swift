import Foundation
import RaceLintCClang

/// Why a file could not be given to libclang.
struct ClangFailure: Error, Equatable {
    var message: String
}

/// An opened libclang. Use it from one thread at a time.
final class ClangLibrary {
    static let pathVariable: String = "RACELINT_LIBCLANG"

    let call: RLClang
    private var kinds: [Int32: CursorKind] = [:]

    init(path: String) throws(ClangFailure) {
        var functions: RLClang = RLClang()
        if let reason: UnsafePointer<CChar> = racelint_open_clang(path, &functions) {
            throw ClangFailure(message: "libclang could not be loaded from '\(path)': \(String(cString: reason))")
        }
        call = functions
    }

    /// The library that the environment names, or else the first that opens.
    static func open(environment: [String: String]) throws(ClangFailure) -> ClangLibrary {
        if let path: String = environment[pathVariable], !path.isEmpty { return try ClangLibrary(path: path) }
        for path in candidates(environment: environment) {
            if let library: ClangLibrary = try? ClangLibrary(path: path) { return library }
        }
        throw ClangFailure(message: "libclang was not found; install it, or set \(pathVariable) to its path")
    }

    /// The Swift toolchain's copy comes first, as it is usually the newest.
    static func candidates(environment: [String: String]) -> [String] {
        #if canImport(Darwin)
            let file: String = "libclang.dylib"
            let developerFolders: [String?] = [
                environment["DEVELOPER_DIR"], "/var/db/xcode_select_link", "/Applications/Xcode.app/Contents/Developer",
            ]
            let installed: [String] =
                developerFolders.compactMap { $0?.appending("/Toolchains/XcodeDefault.xctoolchain/usr/lib") }
                + ["/Library/Developer/CommandLineTools/usr/lib", "/opt/homebrew/opt/llvm/lib"]
        #else
            let file: String = "libclang.so"
            let installed: [String] = (12...30).reversed().map { "/usr/lib/llvm-\($0)/lib" } + ["/usr/lib64"]
        #endif
        let toolchains: [String] = (environment["PATH"] ?? "").split(separator: ":").filter { $0.hasPrefix("/") }.map {
            URL(fileURLWithPath: "\($0)/swiftc").resolvingSymlinksInPath()
                .deletingLastPathComponent().deletingLastPathComponent().appendingPathComponent("lib").path
        }
        let paths: [String] = (toolchains + installed).flatMap { ["\($0)/\(file)", "\($0)/\(file).1"] }
        return paths.filter { FileManager.default.fileExists(atPath: $0) } + [file]
    }

    /// Takes over a string that libclang returned.
    func text(_ string: RLString) -> String {
        defer { call.disposeString(string) }
        return call.getCString(string).map { String(cString: $0) } ?? ""
    }

    /// The numbers of cursor kinds change between versions; their names do not.
    func kind(numbered number: Int32) -> CursorKind {
        if let known: CursorKind = kinds[number] { return known }
        let kind: CursorKind = CursorKind(rawValue: text(call.getCursorKindSpelling(number))) ?? .other
        kinds[number] = kind
        return kind
    }

    /// Inside a macro's argument, where that is written; elsewhere in a macro, where the macro is used.
    func offset(of location: RLLocation) -> Int {
        var offset: UInt32 = 0
        call.getFileLocation(location, nil, nil, nil, &offset)
        return Int(offset)
    }

    func offsets(of range: RLRange) -> Range<Int> {
        let start: Int = offset(of: call.getRangeStart(range))
        return start..<max(start, offset(of: call.getRangeEnd(range)))
    }
}
