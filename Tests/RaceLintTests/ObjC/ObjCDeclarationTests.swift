import RaceLintProgram
import Testing

@testable import RaceLintObjCFrontend

@Suite struct ObjCDeclarationTests {
    @Test func aHeaderDeclaresTheClass() throws {
        #expect(
            try ObjCSample.declarations(ObjCSample.input("Kennel.h"), as: "Kennel.h") == [
                "class Kennel: VendorBase, VendorObserver",
                "typealias KennelSize = Int",
                "typealias KennelDone = ([Dog], Bool) -> ()",
                "var Kennel.context: NSManagedObjectContext",
                "var Kennel.open: Bool",
                "static var Kennel.shared: Kennel",
                "func Kennel.init(context: NSManagedObjectContext, size: Int)",
                "func Kennel.admit(_: Dog) -> Bool",
            ])
    }

    @Test func anImplementationExtendsItAndRepeatsNothingOfTheHeader() throws {
        let header = """
            @interface Dog : RLMObject
            @property RLMArray<Toy> *toys;
            @property (getter=isGood) BOOL good;
            @property id tag;
            @property NSString *name;
            - (Dog *)twin;
            @end
            """
        let implementation = """
            #import "Dog.h"
            @implementation Dog { id _plain; }
            @dynamic name;
            @synthesize tag = myTag;
            - (BOOL)isGood { return _good; }
            - (void)setGood:(BOOL)good { myTag = _plain; }
            - (Dog *)twin { [self setGood:[self isGood]]; return self.twin; }
            @end
            @implementation NSManagedObjectContext (Dogs)
            + (instancetype)forDogs { static id made = nil; return made; }
            @end
            static int count(id dogs) { return 0; }
            """
        #expect(
            try ObjCSample.declarations(implementation, beside: ["Dog.h": header]) == [
                "extension Dog",
                "extension NSManagedObjectContext",
                "var Dog+_plain: ?",
                "dynamic var Dog+name: String",
                "var Dog+good: Bool get { return self._good } set { self.tag = self._plain }",
                "private var made (line 10): ? = { return nil }",
                "var Dog+_good: Bool",
                "func Dog+twin() -> Dog { self.good = self.good; return self.twin() }",
                "static func NSManagedObjectContext+forDogs() -> Self { return made (line 10) }",
                "private func count(_: ?) -> Int { return 0 }",
            ])
        #expect(
            try ObjCSample.declarations(header, as: "Dog.h").prefix(2) == [
                "class Dog: Object", "var Dog.toys: List<Toy>",
            ])
        #expect(try ObjCSample.lower(header, as: "Dog.h").unit.imports == ["Realm"])
    }

    @Test func aWrittenAccessorDoesNotCallItself() throws {
        let text = """
            @interface A : NSObject
            @property id made, watched;
            @end
            @implementation A
            - (id)made { return _made; }
            - (void)setWatched:(id)new { _watched = new; }
            @end
            """
        #expect(
            try ObjCSample.declarations(text).suffix(4) == [
                "var A+made: ? get { return self._made } set { self._made = newValue }",
                "var A+watched: ? get { return self._watched } set { self._watched = new }",
                "var A+_made: ?", "var A+_watched: ?",
            ])
    }

    @Test func anInitializerKeepsSelf() throws {
        let text = "@implementation A\n- (id)init { self = [super init]; _name = nil; return self; }\n@end"
        #expect(
            try ObjCSample.declarations(text).last == "func A+init() { super.init(); self.name = nil; return self }")
    }

    /// Each header makes `size` a method, and only the one that is found makes it a call.
    @Test(arguments: [
        ("#import \"box.h\"", "Far/Away/Box.h"), ("#import <Kit/Box.h>", "Kit/Sources/Box.h"), ("", "Far/Box.h"),
        ("#import \"Box.h\"", "App/Box.h"),
    ])
    func headersAreFoundByName(directive: String, path: String) throws {
        var headers = [path: "#import \"Box.h\"\n@interface Box : NSObject\n- (int)size;\n@end"]
        headers["Other/Copy/Of/Box.h"] = "@interface Box : NSObject\n@property int size;\n@end"
        let lowered = try ObjCSample.declarations(
            directive + "\nint f(Box *box) { return box.size; }", as: "App/A.m", beside: headers)
        #expect(lowered == ["func f(_: Box) -> Int { return box.size() }"])
    }

    @Test func aHeadersOpenConditionStaysInThatHeader() throws {
        let lowered = try ObjCSample.declarations("#import \"B.h\"\nvoid f(id x) { [x a]; }", beside: ["B.h": "#if 0"])
        #expect(lowered == ["func f(_: ?) { x.a() }"])
    }

    @Test func objectiveCPlusPlusIsRead() throws {
        let text = "namespace a { void f(id x) { auto &y = x; [y bark]; } }"
        #expect(try ObjCSample.declarations(text, as: "A.mm") == ["func f(_: ?) { var y = x; y.bark() }"])
    }

    @Test func directivesAreKept() throws {
        let text = "// racelint:disable a\nchar *s = \"// racelint:no\"; /* racelint:enable a */ // other\n"
        #expect(
            try ObjCSample.lower(text).unit.directives == [
                RaceLintProgram.Comment(text: " racelint:disable a", position: .start),
                RaceLintProgram.Comment(text: " racelint:enable a ", position: Position(line: 2, column: 29)),
            ])
    }
}
