import RaceLintProgram
import Testing

@testable import RaceLintObjCFrontend

@Suite struct ObjCBodyTests {
    @Test(arguments: [
        ("x = [dog name]; [dog setName:x]; [dog bark];", "x = dog.name; dog.name = x; dog.bark()"),
        ("x = dog.a ? dog.b : dog.c; x = dog.a ?: x;", "x = (dog.a ? dog.b : dog.c); x = coalesce(dog.a, x)"),
        ("if (!dog.name && x != nil) return;", "if and(not(dog.name), notEqual(x, nil)) { return }"),
        ("x = @[dog, @(dog.age), @YES]; x = @{Key: dog};", "x = [dog, dog.age, true]; x = [Key: dog]"),
        ("x = ((Cat *)dog).lives; x = (id)dog;", "x = (dog as Cat).lives; x = dog"),
        ("Settings.shared.dog = dog; super.title = x;", "Settings.shared.dog = dog; super.title = x"),
        ("x = [[self class] make:x]; x = [Dog new];", "x = Self.make(x); x = Dog()"),
        ("NSError *e; [dog eat:x error:&e]; [dog fail:x error:e];", "var e: Error; dog.eat(x); dog.fail(x, error: e)"),
        ("dog.done(x);", "dog.done(x)"),
        ("for (Dog *d in list) [d bark];", "for d: Dog in list { d.bark() }"),
        ("for (x in list) {}", "for element in list { x = element }"),
        ("for (x = dog; x; x = x.next) [x bark];", "x = dog; while x { x.bark(); x = x.next }"),
        ("do { [dog bark]; } while (x);", "while { dog.bark(); if x {} else { break } }"),
        (
            "switch (dog.mood) { default: break; case Calm: case Sleepy: [dog rest]; }",
            "switch dog.mood case { dog.rest() } default { break }"
        ),
        (
            "@try { [dog a]; } @catch (id e) { @throw e; } @finally { [dog b]; }",
            "do { dog.a() } catch { throw e }; dog.b()"
        ),
        ("@synchronized (x) { @autoreleasepool { [dog a]; } }", "objc_sync_enter(x); dog.a(); objc_sync_exit(?)"),
        (
            "__weak typeof(self) weak = self; x = ^{ __strong typeof(weak) strong = weak; [strong go]; };",
            "var weak: Store = self; x = { [weak] var strong: Store = weak; strong.go() }"
        ),
        (
            "__block id found; x = ^{ x = ^{ found = dog; }; };",
            "var found; x = { [dog, x, found] x = { [dog, found] found = dog } }"
        ),
    ])
    func code(written: String, lowered: String) throws {
        #expect(try ObjCSample.code(written) == lowered)
    }

    @Test(arguments: [
        ("#define ON(q, b) dispatch_async(q, b)", "ON(queue, ^{ dog.age = 1; });", "queue.async { [dog] dog.age = 0 }"),
        ("#define MAIN [Stack shared].main.context", "[MAIN save:NULL];", "Stack.shared.main.context.save()"),
        ("#define RENEW if (!x) { x = [Dog new]; }", "RENEW", "if not(x) { x = Dog() }"),
        // A macro that drops its arguments in this build keeps them in another.
        ("#define TRACE(...)", "TRACE([dog name]);", "TRACE(dog.name)"),
        ("", "#ifdef FEATURE\n[dog a];\n#endif\n#if 0\n[dog b];\n#endif", "dog.a()"),
    ])
    func macros(definition: String, written: String, lowered: String) throws {
        #expect(try ObjCSample.code(written, after: definition + "\n@interface Store : NSObject @end") == lowered)
    }

    @Test func knownMissOnlyOneBranchOfAnIfWithElseIsRead() throws {
        #expect(try ObjCSample.code("#if TARGET_OS_OSX\n[dog a];\n#else\n[dog b];\n#endif") == "dog.b()")
    }

    @Test func knownMissAMacroReadsAnUndeclaredPropertyOfItsArgument() throws {
        #expect(try ObjCSample.code("x = NAME(dog);", after: "#define NAME(d) d.name") == "x = other(dog)")
    }

    @Test func anInnerVariableHasASlotOfItsOwn() throws {
        let body = try #require(ObjCSample.lower("void f(id a) { { id a; } g(a); }").unit.bodies.first)
        #expect(body.slots == ["self", "a", "a"])
        guard case .expression(.call(let call)) = body.statements.last else { throw ClangFailure(message: "no call") }
        #expect(call.arguments.map(\.value) == [.local(1, Position(line: 1, column: 28))])
    }

    @Test func positionsAreThoseOfTheFileBeforeItWasRewritten() throws {
        let unit = try ObjCSample.lower("void f(id x) {\n\tg(@\"é\", 1.25, @(x[0])); [Store.shared  keep:x.name];\n}")
            .unit
        guard case .expression(.call(let call)) = unit.bodies.first?.statements.last,
            case .member(.member(_, "shared", _, let shared)?, "keep", _, _) = call.callee,
            case .member(_, "name", _, let name) = call.arguments.first?.value
        else { throw ClangFailure(message: "no call") }
        #expect([shared, call.position, name] == [34, 42, 49].map { Position(line: 2, column: $0) })
    }
}
