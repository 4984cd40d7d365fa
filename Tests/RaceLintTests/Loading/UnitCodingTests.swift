import RaceLintProgram
import Testing

struct UnitCodingTests {
    let unit = LoweredText(variedSwiftSource).unit

    func decode(_ bytes: [UInt8]) -> SourceUnit? { bytes.withUnsafeBytes { SourceUnit(encoded: $0) } }

    @Test func aUnitComesBackTheSame() {
        #expect(unit.problems == [])
        #expect(unit.survivesCoding)
    }

    @Test func bytesOfTheWrongLengthAreRefused() {
        let bytes = unit.encoded()
        #expect(stride(from: 0, to: bytes.count, by: 7).allSatisfy { decode(Array(bytes[..<$0])) == nil })
        #expect(decode(bytes + [0]) == nil)
    }

    @Test func indicesOutOfRangeAreRefused() {
        var wrong = [unit, unit, unit, unit]
        wrong[0].functions[0].body = BodyIndex(unit.bodies.count)
        wrong[1].types[0].parent = 0
        wrong[2].bodies[0].statements = [.expression(.local(99, .start))]
        wrong[3].bodies[0].statements = [.expression(.closure(99))]
        #expect(wrong.allSatisfy { decode($0.encoded()) == nil })
    }

    @Test func damagedBytesGiveNothingOrASoundUnit() {
        let bytes = unit.encoded()
        for seed in 0..<500 {
            var mutator = ByteMutator(seed: seed)
            #expect(decode(mutator.mutated(bytes))?.survivesCoding != false, "seed \(seed)")
        }
    }
}
