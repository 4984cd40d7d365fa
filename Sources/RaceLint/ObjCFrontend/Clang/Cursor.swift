import RaceLintCClang

/// A node of clang's tree, valid while its `TranslationUnit` lives. Offsets count bytes of the parsed text.
final class Cursor {
    let raw: RLCursor
    let kind: CursorKind
    private let clang: ClangLibrary

    init(_ raw: RLCursor, clang: ClangLibrary) {
        self.raw = raw
        self.clang = clang
        kind = clang.kind(numbered: raw.kind)
    }

    lazy var spelling: String = clang.text(clang.call.getCursorSpelling(raw))
    lazy var extent: Range<Int> = clang.offsets(of: clang.call.getCursorExtent(raw))
    /// Of a declaration's name.
    lazy var offset: Int = clang.offset(of: clang.call.getCursorLocation(raw))

    lazy var children: [Cursor] = {
        var found: [RLCursor] = []
        let collect: RLVisitor = { cursor, _, list in
            let continueWithSibling: Int32 = 1
            list?.assumingMemoryBound(to: [RLCursor].self).pointee.append(cursor)
            return continueWithSibling
        }
        withUnsafeMutablePointer(to: &found) { _ = clang.call.visitChildren(raw, collect, $0) }
        let all: [Cursor] = found.filter { clang.call.isPreprocessing($0.kind) == 0 }.map { Cursor($0, clang: clang) }
        // A block's parameters and body are inside a declaration of their own.
        return kind == .block ? all.flatMap { $0.kind == .unexposedDeclaration ? $0.children : [$0] } : all
    }()

    /// Where the pieces of a message's selector are spelled, be that in a macro's definition. `spelling` has the
    /// selector only if some header declares it.
    lazy var selectorOffsets: [Int] = {
        var offsets: [Int] = []
        while true {
            let piece: RLRange = clang.call.Cursor_getSpellingNameRange(raw, UInt32(offsets.count), 0)
            guard clang.call.Range_isNull(piece) == 0, let offset: Int = spelledStart(of: piece) else { return offsets }
            offsets.append(offset)
        }
    }()

    /// Where the first token is spelled, be that in a macro's definition.
    var spelledStart: Int? { spelledStart(of: clang.call.getCursorExtent(raw)) }

    private func spelledStart(of range: RLRange) -> Int? {
        let unit: UnsafeMutableRawPointer? = clang.call.Cursor_getTranslationUnit(raw)
        let start: RLLocation = clang.call.getRangeStart(range)
        var tokens: UnsafeMutablePointer<RLToken>?
        var count: UInt32 = 0
        clang.call.tokenize(unit, clang.call.getRange(start, start), &tokens, &count)
        defer { clang.call.disposeTokens(unit, tokens, count) }
        guard count > 0, let token: RLToken = tokens?.pointee else { return nil }
        return clang.offset(of: clang.call.getTokenLocation(unit, token))
    }

    var isExpression: Bool { clang.call.isExpression(raw.kind) != 0 }
    var isCode: Bool { isExpression || clang.call.isStatement(raw.kind) != 0 }
    var operands: [Cursor] { children.filter(\.isExpression) }
    var body: Cursor? { children.last { $0.kind == .compound } }
    var type: ClangType { ClangType(clang.call.getCursorType(raw), clang: clang) }
    var resultType: ClangType { ClangType(clang.call.getCursorResultType(raw), clang: clang) }
    var isExtern: Bool { clang.call.Cursor_getStorageClass(raw) == 2 }
    var isStatic: Bool { clang.call.Cursor_getStorageClass(raw) == 3 }
    var isVariadic: Bool { clang.call.Cursor_isVariadic(raw) != 0 }
    var isClassProperty: Bool { clang.call.Cursor_getObjCPropertyAttributes(raw, 0) & 0x1000 != 0 }
    var getterName: String { clang.text(clang.call.Cursor_getObjCPropertyGetterName(raw)) }
    var setterName: String { clang.text(clang.call.Cursor_getObjCPropertySetterName(raw)) }

    var initializer: Cursor? {
        let value: RLCursor = clang.call.Cursor_getVarDeclInitializer(raw)
        return clang.call.Cursor_isNull(value) == 0 ? Cursor(value, clang: clang) : nil
    }

    /// Without the parentheses and implicit conversions around it.
    var unwrapped: Cursor {
        var cursor: Cursor = self
        while cursor.kind == .parentheses || cursor.kind == .unexposedExpression, cursor.children.count == 1,
            let inner: Cursor = cursor.operands.first,
            cursor.kind == .parentheses
                || (inner.extent == cursor.extent && cursor.type.isDependent == inner.type.isDependent)
        {
            cursor = inner
        }
        return cursor
    }

    func children(_ kind: CursorKind) -> [Cursor] { children.filter { $0.kind == kind } }
}
