import Testing

struct BodyLoweringTests {
    @Test(arguments: [
        ("let a = 1, b = a", "let a%2 = 0; let b%3 = a%2"),
        ("let p = p; p", "let p%2 = p%1; p%2"),
        ("var a, b: T", "let a%2: T; let b%3: T"),
        ("do { let a = 1 }; a", "do {let a%2 = 0}; a"),
        ("if let p { p } else { p }; p", "if p%2? = p%1 {p%2} else {p%1}; p%1"),
        ("guard let a else { a; return }; a", "if a%2? = a {} else {a; return}; a%2"),
        ("if let a: T = p, a.ok {}", "if a%2 as T? = p%1, a%2.ok {} else {}"),
        ("let `default` = 1; `default`; p.`class`", "let default%2 = 0; default%2; p%1.class"),
        ("let (a, (_, b)) = p; $a; _a", "let (a%2, (_, b%3)) = p%1; $a; _a"),
        ("guard let `self` = self else { return }; self.a", "if _? = self%0 {} else {return}; self%0.a"),
        ("guard let me = self else { return }; me.a", "if me%2? = self%0 {} else {return}; me%2.a"),
        ("lazy var a = p; a", "let a%2 = p%1; a%2"),
        (
            "var a: T { get { p } set { b = newValue } }; a = a",
            "c1(c0()) where c0 = ^p%1 {return p%1} where c1 = (newValue%2) {b = newValue%2}"
        ),
    ])
    func namesResolveToSlots(code: String, expected: String) { #expect(LoweredText.of(code: code) == expected) }

    @Test(arguments: [
        (
            "g { [weak self, p, q = p.a] in self?.h(p, q) }",
            "g(trailing c0) where c0 = weak [p%2 = p%1] [q%3 = p%1.a] {return self%0.h(p%2, q%3)}"
        ),
        ("g { h { p } }", "g(trailing c0) where c0 = ^p%1 {return h(trailing c1)} where c1 = ^p%1 {return p%1}"),
        (
            "g { h { [p] in p } }",
            "g(trailing c0) where c0 = ^p%1 {return h(trailing c1)} where c1 = [p%2 = p%1] {return p%2}"
        ),
        (
            "g { $1.h { $0 } }",
            "g(trailing c0) where c0 = ($0%2) ($1%3) {return $1%3.h(trailing c1)} where c1 = ($0%4) {return $0%4}"
        ),
        ("g { @MainActor (a: A, _) in b = a }", "g(trailing c0) where c0 = @MainActor (a%2) (_%3) {b = a%2}"),
        ("g { _ = a() } then: { await b }", "g(trailing c0, then: c1) where c0 = {a()} where c1 = async {return b!}"),
        (
            "g { a() }; func a() { b() }; func b() { p; a() }",
            "g(trailing c2) where c0 = ^p%1 {c1()} where c1 = ^p%1 {p%1; c0()} where c2 = ^p%1 {return c0()}"
        ),
        (
            "func a() { late; p }; let late = 1; let p = 2",
            "let late%2 = 0; let p%3 = 0 where c0 = ^p%1 ^late%2 {late%2; p%1}"
        ),
        (
            "func a(x: X) {}; func a(y: Y) {}; a(x: 1); a(y: 1)",
            "c0(x: 0); c1(y: 0) where c0 = (x%2) {} where c1 = (y%3) {}"
        ),
        ("g { if a { b } else { c } }", "g(trailing c0) where c0 = {if a {return b} else {return c}}"),
        ("g { () -> Void in a() }", "g(trailing c0) where c0 = {a()}"),
        ("V { A(); if a { B() } }", "V(trailing c0) where c0 = {A(); if a {B()} else {}}"),
    ])
    func closuresKnowWhatTheyCapture(code: String, expected: String) { #expect(LoweredText.of(code: code) == expected) }

    @Test(arguments: [
        ("a = b || c && !d == e", "a = or(b, and(c, equal(not(d), e)))"),
        ("a ?? b ?? c + d * e + f", "coalesce(a, coalesce(b, plus(plus(c, other(d, e)), f)))"),
        ("a = b ? c : d ? e : g", "a = (b ? c : (d ? e : g))"),
        ("a += b as? T ?? c", "a += coalesce((b as T), c)"),
        ("a + b as T != nil && c is T", "and(notEqual((plus(a, b) as T), nil), other(c))"),
        ("a = b <*> c || d", "a = other(b, or(c, d))"),
        ("_ = try (a)!.b?.c(&d, -1)", "a.b.c(d, 0)"),
    ])
    func operatorsFoldByPrecedence(code: String, expected: String) { #expect(LoweredText.of(code: code) == expected) }

    @Test(arguments: [
        ("a = b + (await c) + d", "a = plus(plus(b, c!), d)"),
        ("a = try await b.c(d) ?? e; g", "a = coalesce(b!.c!(d!)!, e!); g"),
        ("await g { a }", "g!(trailing c0)! where c0 = {return a}"),
        ("async let a = g(p)", "async let a%2 = g!(p%1)!"),
        ("for try await a in p where a.ok { continue }", "for! a%2 in p%1 {if a%2.ok {continue} else {}}"),
    ])
    func awaitReachesToItsRight(code: String, expected: String) { #expect(LoweredText.of(code: code) == expected) }

    @Test(arguments: [
        ("A.init(a); g(.init(b: 1)); super.init()", "A.init(a); g(.init(b: 0)); super.init()"),
        ("A.B<C>(); [A](); g([A: B].self, A.self)", "type(A.B<C>)(); type([A])(); g(type([A: B]), A)"),
        ("p[0, a: b].1", "p%1.subscript(0, a: b).1"),
        ("g(\"Song\", \"a b\", \"\\(p.a) and \\(b)\")", "g('Song', '', describe(p%1.a, b))"),
        ("g(\\A.b?.c, #selector(A.h(_:)), #keyPath(A.b))", "g(\\.b.c, #selector(h), '')"),
        ("g(#Predicate<A> { $0.b == p.b }); #expect(p.a)", "g(_); other(p%1.a)"),
        ("g([a], [a: b], (c: a, b), consume p)", "g([a], [a: b], (c: a, b), p%1)"),
        ("let a = if b { c } else { d }", "let a%2 = (if b {c} else {d})"),
    ])
    func expressionsKeepWhatOwnershipNeeds(code: String, expected: String) {
        #expect(LoweredText.of(code: code) == expected)
    }

    @Test(arguments: [
        (
            "switch p { case .a(let x), let .b(x, _): x; default: break }",
            "switch p%1 case .a(x%2), .b(x%2, _) {x%2} case  {break}"
        ),
        (
            "switch p { case let x as T where x.ok: x; case is U, 1: x }",
            "switch p%1 case x%2 as T where x%2.ok {x%2} case _ as U, ==0 {x}"
        ),
        (
            "switch p { case (let x?, .some(let y)): g(); case K.a, p.b: g() }",
            "switch p%1 case (x%2?, y%3?) {g()} case .a(), ==p%1.b {g()}"
        ),
        ("if case .a(let x) = p, #available(iOS 1, *) { x }", "if .a(x%2) = p%1, _ {x%2} else {}"),
        ("for case let a as T in p {}", "for a%2 as T in p%1 {}"),
        (
            "do { throw a } catch let e as E { e } catch { error }",
            "do {throw a} case e%2 as E {e%2} case error%3 {error%3}"
        ),
        ("outer: repeat { defer { a } } while b", "while  {defer {a}; if b {} else {break}}"),
        ("while let a = p.next() { a }", "while a%2? = p%1.next() {a%2}"),
    ])
    func patternsAndStatements(code: String, expected: String) { #expect(LoweredText.of(code: code) == expected) }

    @Test(arguments: [
        ("#if A\nlet a = b\n#else\nlet a = a\n#endif\na", "either {let a%2 = b} or {let a%2 = a}; a%2"),
        ("#if A\na\n#elseif false\nb\n#endif", "either {a} or {}"),
        ("#if true\na\n#else\nb\n#endif", "either {a}"),
        ("#if A && !(true)\na b(\n)\n#else\nc\n#endif", "either {c}"),
        ("switch p {\n#if A\ncase .a: a\n#endif\ndefault: b }", "switch p%1 case .a() {a} case  {b}"),
        ("p\n#if A\n.a(.x)\n#else\n.b\n#endif\n.c()", "p%1.a(.x).b.c()"),
    ])
    func conditionalCompilation(code: String, expected: String) { #expect(LoweredText.of(code: code) == expected) }
}
