import Foundation
import RaceLintCClang

/// One self-contained text, parsed.
final class TranslationUnit {
    enum Dialect: String {
        case objectiveC = "objective-c"
        case objectiveCPlusPlus = "objective-c++"
    }

    private let clang: ClangLibrary
    private let index: UnsafeMutableRawPointer?
    private let unit: UnsafeMutableRawPointer

    /// ARC stays off, because with it a message that no header declares is an error. Recovery keeps the operands of an
    /// expression that does not type-check.
    private static let options: [String] = [
        "-target", "arm64-apple-ios15.0", "-nostdinc", "-fblocks", "-fno-objc-arc", "-fobjc-weak", "-fobjc-exceptions",
        "-fno-builtin", "-fno-modules", "-fno-spell-checking", "-ferror-limit=0", "-w", "-Wno-everything",
        "-Xclang", "-frecovery-ast", "-Xclang", "-fno-recovery-ast-type",
    ]

    init(text: [UInt8], dialect: Dialect, clang: ClangLibrary) throws(ClangFailure) {
        let standard: String = dialect == .objectiveC ? "-std=gnu11" : "-std=gnu++17"
        let arguments: [UnsafeMutablePointer<CChar>?] = (["-x", dialect.rawValue, standard] + Self.options).map {
            strdup($0)
        }
        defer { for argument in arguments { free(argument) } }
        let recordSkippedRanges: UInt32 = 0x01
        let keepGoing: UInt32 = 0x200
        let index: UnsafeMutableRawPointer? = clang.call.createIndex(0, 0)
        var parsed: UnsafeMutableRawPointer?
        let status: Int32 = "/racelint-input.m".withCString { name in
            text.withUnsafeBytes { bytes in
                var file: RLUnsavedFile = RLUnsavedFile(
                    name: name, contents: bytes.bindMemory(to: CChar.self).baseAddress, length: UInt(bytes.count))
                return clang.call.parseTranslationUnit2(
                    index, name, arguments.map { UnsafePointer($0) }, Int32(arguments.count), &file, 1,
                    recordSkippedRanges | keepGoing, &parsed)
            }
        }
        guard status == 0, let unit: UnsafeMutableRawPointer = parsed else {
            clang.call.disposeIndex(index)
            throw ClangFailure(message: "libclang failed on this file with error \(status)")
        }
        self.clang = clang
        self.index = index
        self.unit = unit
    }

    deinit {
        clang.call.disposeTranslationUnit(unit)
        clang.call.disposeIndex(index)
    }

    var declarations: [Cursor] { Cursor(clang.call.getTranslationUnitCursor(unit), clang: clang).children }

    var errors: [String] {
        (0..<clang.call.getNumDiagnostics(unit)).map { number in
            let diagnostic: UnsafeMutableRawPointer? = clang.call.getDiagnostic(unit, number)
            defer { clang.call.disposeDiagnostic(diagnostic) }
            return clang.text(clang.call.getDiagnosticSpelling(diagnostic))
        }
    }

    /// The branches of `#if` that were not taken.
    var skippedRanges: [Range<Int>] {
        guard let list: UnsafeMutablePointer<RLRangeList> = clang.call.getAllSkippedRanges(unit) else { return [] }
        defer { clang.call.disposeSourceRangeList(list) }
        return (0..<Int(list.pointee.count)).map { clang.offsets(of: list.pointee.ranges[$0]) }
    }
}
