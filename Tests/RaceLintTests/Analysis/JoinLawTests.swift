import RaceLintProgram
import Testing

@testable import RaceLintAnalysis
@testable import RaceLintIndex

/// The laws that keep the order of branches, files and shards out of the result.
struct JoinLawTests {
    let one = ValueSamples()
    let other = ValueSamples()

    @Test func valuesCommuteWhateverOrderTheyWereInternedIn() {
        let (first, second) = (one.values(40, order: 1), other.values(40, order: 2))
        #expect(first.map(\.atoms) != second.map(\.atoms))
        for left in first.indices {
            #expect(one.values.join(first[left], first[left]) == first[left])
            for right in 0..<left {
                let joined = one.values.join(first[left], first[right])
                let mirrored = other.values.join(second[right], second[left])
                #expect(one.values.hash(of: joined) == other.values.hash(of: mirrored), "seeds \(left), \(right)")
            }
        }
    }

    @Test func originsAssociateAndAbsorb() {
        let (first, second) = (
            one.values(30, order: 1, originsOnly: true), other.values(30, order: 2, originsOnly: true)
        )
        var random = SeededRandom(seed: 1)
        for _ in 0..<200 {
            let (a, b, c) = (random.below(30), random.below(30), random.below(30))
            let left = one.values.join(one.values.join(first[a], first[b]), first[c])
            let right = other.values.join(second[a], other.values.join(second[b], second[c]))
            #expect(one.values.hash(of: left) == other.values.hash(of: right), "seeds \(a), \(b), \(c)")
            #expect(one.values.join(left, first[a]) == left)
            #expect(left.atoms == one.values.set([a, b, c].flatMap { one.values[first[$0]] }))
            let owners = [a, b, c].flatMap { one.values.origins(first[$0]) }.map(\.owner)
            #expect(Set(one.values.origins(left).map(\.owner)) == Set(owners))
        }
    }

    @Test func originsFoldOnlyIfEveryPlaceJudgesThemAlike() {
        var random = SeededRandom(seed: 1)
        let (here, there) = (Site(anchor: 0, lineOffset: 1, column: 1), Site(anchor: 1, lineOffset: 1, column: 1))
        func count(_ origins: (Identity, Owner, ObjectState)...) -> Int {
            let atoms = origins.map { Atom.model(Origin(family: 0, identity: $0.0, owner: $0.1, state: $0.2)) }
            return one.values[one.values.set(atoms.shuffled(using: &random))].count
        }
        #expect(count((.shared, .main, .live), (.shared, .main, .unsaved)) == 1)
        #expect(count((.kept(here), .main, .live), (.kept(there), .main, .live)) == 1)
        #expect(count((.shared, .main, .live), (.shared, .main, .frozen)) == 2)
        #expect(count((.kept(here), .privateQueue, .live), (.kept(there), .privateQueue, .live)) == 2)
        #expect(count((.made(here, by: nil), .main, .live), (.made(there, by: nil), .main, .live)) == 2)
    }

    @Test func tooManyOriginsLeaveTheSameOnesInAnyTable() {
        let first = one.values(30, order: 1, originsOnly: true).flatMap { one.values[$0] }
        let second = other.values(30, order: 2, originsOnly: true).flatMap { other.values[$0] }
        let (left, right) = (one.values.set(first), other.values.set(second.reversed()))
        #expect(Set(first).count > Bound.alternativeOrigins && one.values[left].count == Bound.alternativeOrigins)
        #expect(one.values.hash(of: left) == other.values.hash(of: right))
        #expect(one.values[left].contains { $0.origin?.identity == .anyOfItsOwner && $0.origin?.owner == .unknown })
    }

    @Test func placesCommuteAndAreIdempotent() {
        var random = SeededRandom(seed: 1)
        func place() -> Place {
            // Contexts are listed in the order in which the code made them.
            let contexts = ["a", "b", "c"].map(Identity.named).filter { _ in random.flip() }
            return Place(
                domain: one.domain(&random), stretch: Int8(random.below(3)),
                held: (0..<random.below(4)).map { _ in one.domain(&random) }, isInWrite: random.flip(),
                isLocked: random.flip(), newContexts: contexts, isConcurrent: random.flip())
        }
        for _ in 0..<500 {
            let (left, right) = (place(), place())
            #expect(left.joined(with: right) == right.joined(with: left))
            #expect(left.joined(with: left) == left)
        }
    }

    @Test func typesCommuteWhateverOrderTheyWereInternedIn() {
        let (first, second) = (one.values(60, order: 1).map(\.type), other.values(60, order: 2).map(\.type))
        let (types, others) = (one.bench.types, other.bench.types)
        for left in first.indices {
            #expect(types.common(first[left], first[left]) == first[left])
            for right in 0..<left {
                let common = types.common(first[left], first[right])
                let mirrored = others.common(second[right], second[left])
                #expect(types.hash(of: common) == others.hash(of: mirrored), "seeds \(left), \(right)")
            }
        }
    }

    @Test func eitherTrailIsOneOfTheTwoInAnyOrder() {
        var random = SeededRandom(seed: 1)
        let either = one.bench.trails.either
        for _ in 0..<500 {
            let (a, b, c) = (one.trail(&random), one.trail(&random), one.trail(&random))
            #expect([a, b].contains(either(a, b)) && either(a, b) == either(b, a) && either(a, a) == a)
            #expect(either(either(a, b), c) == either(a, either(b, c)))
        }
    }

    @Test func importingKeepsTheContent() {
        let given = one.values(60, order: 1)
        let own = other.values(60, order: 2)
        let importer = ValueImporter(into: other.values, types: other.bench.types)
        let imported = given.map { importer.value($0, from: one.values.snapshot) }
        #expect(imported.map { other.values.hash(of: $0) } == given.map { one.values.hash(of: $0) })
        #expect(imported == own)
    }

    @Test func theHeapIgnoresTheOrderOfStoresAndTheirShards() {
        func heap(order: Int, shardCount: Int) -> [HeapKey: [ContentHash?]] {
            var random = SeededRandom(seed: order)
            let shards = (0..<shardCount).map { _ in ValueSamples() }
            let values = shards.map { $0.values(36, order: random.below(1000)) }
            var stores = [[Store]](repeating: [], count: shardCount)
            for seed in (0..<36).shuffled(using: &random) {
                let shard = random.below(shardCount)
                stores[shard].append(
                    Store(key: .property(Int32(seed % 12)), value: values[shard][seed], isInitial: seed < 18))
            }
            let heap = HeapMerger(index: ValueSamples.index, shardCount: shardCount)
                .merge(zip(stores, shards).map { (stores: $0, values: $1.values.snapshot) })
            let importer = ValueImporter(into: one.values, types: one.bench.types)
            return heap.entries.mapValues { entry in
                [entry.assigned, entry.reassigned].map {
                    $0.map { one.values.hash(of: importer.value($0, from: heap.values)) }
                }
            }
        }
        let expected = heap(order: 0, shardCount: 1)
        #expect(expected.count == 12)
        for order in 1...6 { #expect(heap(order: order, shardCount: 1 + order % 3) == expected, "order \(order)") }
    }
}
