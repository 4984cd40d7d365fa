import Testing

/// A function with many callers gets coarser summaries, which must not make up a race.
struct BusyFunctionTests {
    @Test func eachCallerKeepsTheRealmThatItOpened() throws {
        let callers = (0..<60).map {
            """
            final class Screen\($0) {
                let queue = DispatchQueue(label: "\($0)")
                func load() { queue.async { print(Pantry(realm: try! Realm()).count(Jar\($0)())) } }
            }
            final class Jar\($0): Object {}
            """
        }
        let text = """
            import RealmSwift
            final class Pantry {
                let realm: Realm
                init(realm: Realm) { self.realm = realm }
                func count(_ sample: Object) -> Int { realm.objects(type(of: sample)).count }
            }
            \(callers.joined(separator: "\n"))
            """
        #expect(try AnnotatedCase(name: "busy", text: text).findings().isEmpty)
    }
}
