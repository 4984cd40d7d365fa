import RaceLintProgram
import Testing

struct DeclarationLoweringTests {
    @Test func typesKeepTheirHeaders() {
        let text = LoweredText(
            """
            import struct SwiftData.Query
            @SwiftData.Model @objc(Track)
            #if A
            @MainActor
            #endif
            public final class Song<T: P>: Base, @unchecked Sendable where T: Q {
                enum Kind { case live(at: Date, Int), studio }
                func f() { struct Local {} }
            }
            extension [Song] {}
            protocol Store { associatedtype Item: Model; var all: [Item] { get async } }
            """)
        let types = text.unit.types
        #expect(text.unit.imports == ["SwiftData"])
        #expect(types.map(\.path) == [["Song"], ["Kind"], ["Local"], ["Array"], ["Store"]])
        #expect(types.map(\.parent) == [nil, 0, 0, nil, nil])
        #expect(types[0].attributes.map(\.name) == ["Model", "objc", "MainActor"])
        #expect(types[0].attributes[1].argument == "Track")
        #expect(types[0].inherited == [.simple("Base"), .simple("Sendable")])
        #expect(types[0].generics == [GenericParameter(name: "T", constraints: [.simple("P"), .simple("Q")])])
        #expect(types[0].position == Position(line: 6, column: 20))
        #expect(types[0].uncheckedSendable == Position(line: 6, column: 38))
        #expect(types[1].cases.map(\.payload) == [[.simple("Date"), .simple("Int")], []])
        #expect(types[3].generics == [GenericParameter(name: "Element", constraints: [.simple("Song")])])
        #expect(types[4].generics == [GenericParameter(name: "Item", constraints: [.simple("Model")])])
        #expect(text.unit.properties.map(\.modifiers) == [.async])
    }

    @Test(arguments: [
        ("A.B<C>!", "A.B<C>?"), ("(any P & Q)?", "P & Q?"), ("[K: [V]].Type", "[K: [V]].Type"),
        ("(@MainActor @Sendable (inout A) async throws -> some P)", "@MainActor @Sendable (A) async -> P"),
    ])
    func typeReferences(written: String, expected: String) {
        let text = LoweredText("typealias T = \(written)")
        #expect(text.type(text.unit.aliases.first?.target) == expected)
    }

    @Test func functionsKeepTheirSignatures() {
        let text = LoweredText(
            """
            private extension A {
                nonisolated static func f(_ a: sending A, on b: isolated B = .shared, c: inout C, d: D...) async -> R { a }
                static func == (a: A, b: A) { g() }
                subscript(i: Int, in j: Int) -> E { get { i } set { j = newValue } }
                init?() {}
                deinit {}
            }
            """)
        let functions = text.unit.functions
        #expect(
            functions.map { text.name($0.name) } == ["f", "==", "subscript", "<subscript setter>", "init", "deinit"])
        #expect(functions[0].modifiers == [.private, .nonisolated, .static, .async])
        #expect(functions[0].parameters.map(\.modifiers) == [.sending, .isolated, .inout, .variadic])
        #expect(
            functions.prefix(3).map { $0.parameters.map(\.label) } == [
                [nil, "on", "c", "d"], [nil, nil], [nil, "in"],
            ])
        #expect(text.body(functions[0].parameters[1].defaultValue) == "return .shared")
        #expect(
            functions.prefix(4).map { text.body($0.body) } == ["return a%1", "g()", "return i%1", "j%2 = newValue%3"])
    }

    @Test func propertiesKeepTheirAccessors() {
        let text = LoweredText(
            """
            struct A {
                @Environment(\\.modelContext) public private(set) var a = g() { didSet { oldValue } willSet(x) { x } }
                nonisolated(unsafe) static let (b, c) = pair
                #if false
                var hidden = 1
                #else
                var d: D { e }
                #endif
            }
            """)
        let properties = text.unit.properties
        #expect(properties.map { text.name($0.name) } == ["a", "<tuple at 3:36>", "b", "c", "d"])
        #expect(properties[0].attributes == [Attribute(name: "Environment", argument: "modelContext")])
        #expect(properties[0].modifiers == .public)
        #expect(properties[0].setters.map(text.body) == ["oldValue%1", "x%1"])
        #expect(properties[3].modifiers == [.nonisolatedUnsafe, .static, .constant])
        #expect(text.body(properties[3].initializer) == "return <tuple at 3:36>.1")
        #expect(text.body(properties[4].getter) == "return e")
    }

    @Test func topLevelCodeIsOneFunction() {
        let text = LoweredText("let a = 1\n#if A\nfunc f() {}\n#endif\nguard let b = a else { exit() }\ng(a, b)")
        #expect(text.unit.properties.map(\.name) == ["a"])
        #expect(text.unit.functions.map(\.name) == ["f", FunctionDeclaration.topLevelCode])
        #expect(text.body(text.unit.functions[1].body) == "if b%1? = a {} else {exit()}; g(a, b%1)")
    }

    @Test func previewsAreMarked() {
        let unit = LoweredText(
            """
            #Preview { V() }
            @available(iOS 17, *) #Preview("b") { V() }
            struct P: PreviewProvider { static var previews: some View { V() } }
            func real() {}
            """
        ).unit
        #expect(unit.functions.map { $0.modifiers.contains(.preview) } == [true, true, false])
        #expect(unit.properties.map { $0.modifiers.contains(.preview) } == [true])
    }

    @Test func columnsCountBytes() {
        let unit = LoweredText("let x =\n\t/* é */ a.b(1)").unit
        guard case .return(.call(let call)?, _)? = unit.bodies.first?.statements.first else {
            Issue.record("The value is not a call")
            return
        }
        #expect(call.position == Position(line: 2, column: 13))
    }

    @Test func directivesComeFromCommentsOnly() {
        let unit = LoweredText("// plain\nlet a = \"// racelint:no\" // racelint:one\n/* racelint:two */").unit
        #expect(unit.directives.map(\.text) == [" racelint:one", " racelint:two "])
        #expect(unit.directives.map(\.position) == [Position(line: 2, column: 26), Position(line: 3, column: 1)])
    }
}
