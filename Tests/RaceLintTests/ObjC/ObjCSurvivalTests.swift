import Foundation
import RaceLintProgram
import Testing

@testable import RaceLintObjCFrontend

@Suite struct ObjCSurvivalTests {
    private func kennel() throws -> [(path: String, bytes: [UInt8])] {
        try ["Kennel.m", "Kennel.h"].map { ($0, Array(try ObjCSample.input($0).utf8)) }
    }

    @Test func nothingIsLostWithoutAnSDK() throws {
        let lowered = try ObjCSample.lower(kennel())
        #expect(lowered.unit.problems == [])
        #expect(lowered.sites.count { $0.kind == .message } == 15)
        #expect(lowered.sites.count { $0.kind == .block } == 4)
    }

    @Test func lostCodeIsReportedAndTheRestIsKept() throws {
        let unit = try ObjCSample.lower("void f(id x) {\n[x a];\n[x b:+];\n[x c];\n}").unit
        #expect(ObjCPrinter(unit: unit).code(0).hasPrefix("x.a(); "))
        #expect(ObjCPrinter(unit: unit).code(0).hasSuffix("; x.c()"))
        #expect(unit.problems.map(\.message) == ["the Objective-C on line 3 could not be parsed"])
        #expect(unit.problems.map(\.position) == [Position(line: 3, column: 1)])
    }

    @Test(arguments: [
        "x" + String(repeating: ".a", count: 400),
        String(repeating: "[", count: 200) + "x" + String(repeating: " a]", count: 200),
    ])
    func codeNestedTooDeeplyIsReported(expression: String) throws {
        #expect(try ObjCSample.lower("void f(id x) { \(expression); }").unit.problems.count == 1)
    }

    @Test func clangIsGivenNoDirectiveThatReadsAFileOrStopsIt() {
        let text =
            "#include \"/a.h\"\n # import <b.h>\n#embed \"c\"\n#pragma mark\n#error no\n@import D;\nint e;"
        #expect(SourceFile(Array(text.utf8)).edited.bytes.filter { !$0.isSpace } == Array("inte;".utf8))
    }

    @Test(arguments: 0..<4 as Range<UInt64>)
    func mutatedFilesGiveWellFormedUnits(seed: UInt64) throws {
        var random = ObjCRandom(state: seed)
        let pieces = [
            "[", "]", "{", "}", "(", ")", "^", "@", "#", "\"", "/*", "\\", ".", ":", "\0", "é", "@end", "\n#if ",
        ]
        for _ in 0..<Self.mutationsPerSeed {
            var files = try kennel()
            for _ in 0..<Int.random(in: 1...6, using: &random) {
                let file = Int.random(in: 0..<4, using: &random) / 3
                let start = Int.random(in: 0...files[file].bytes.count, using: &random)
                let length = [0, 0, 1, 5, 40, 4000].randomElement(using: &random) ?? 0
                files[file].bytes.replaceSubrange(
                    start..<min(start + length, files[file].bytes.count),
                    with: (pieces.randomElement(using: &random) ?? "").utf8)
            }
            let lowered = try ObjCSample.lower(files)
            // Decoding checks every slot and index.
            #expect(lowered.unit.encoded().withUnsafeBytes { SourceUnit(encoded: $0) } == lowered.unit)
            #expect(lowered.lost.isEmpty == lowered.unit.problems.isEmpty)
            #expect(!ObjCPrinter(unit: lowered.unit).declarations.joined().contains("<unspelled>"))
        }
    }

    private static let mutationsPerSeed =
        ProcessInfo.processInfo.environment["RACELINT_MUTATIONS"].flatMap { Int($0) } ?? 10

    @Test(arguments: 0..<4 as Range<UInt64>)
    func spacesAndCommentsChangeNothing(seed: UInt64) throws {
        var random = ObjCRandom(state: seed)
        var files = try kennel()
        let expected = ObjCPrinter(unit: try ObjCSample.lower(files).unit).declarations
        for token in Tokenizer(files[0].bytes).tokens.reversed() where !["@", "+", "&"].contains(token.text) {
            let filler = ["", "", " ", "\t", " /* [a b] ^{ */ "].randomElement(using: &random) ?? ""
            files[0].bytes.insert(contentsOf: filler.utf8, at: token.range.upperBound)
        }
        let lowered = try ObjCSample.lower(files)
        #expect(ObjCPrinter(unit: lowered.unit).declarations == expected)
        #expect(lowered.unit.problems == [])
    }
}

/// SplitMix64.
private struct ObjCRandom: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        var mixed = (state ^ (state >> 30)) &* 0xBF58_476D_1CE4_E5B9
        mixed = (mixed ^ (mixed >> 27)) &* 0x94D0_49BB_1331_11EB
        return mixed ^ (mixed >> 31)
    }
}
