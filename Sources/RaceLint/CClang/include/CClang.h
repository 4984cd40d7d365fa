// The part of libclang's stable C interface that racelint calls. Nothing links to libclang: it is opened at run time.
#pragma once

typedef struct { int kind; int extra; const void *data[3]; } RLCursor;
typedef struct { int kind; void *data[2]; } RLType;
typedef struct { const void *data; unsigned flags; } RLString;
typedef struct { const void *pointers[2]; unsigned data; } RLLocation;
typedef struct { const void *pointers[2]; unsigned begin; unsigned end; } RLRange;
typedef struct { unsigned count; RLRange *ranges; } RLRangeList;
typedef struct { const char *name; const char *contents; unsigned long length; } RLUnsavedFile;
typedef struct { unsigned data[4]; void *pointer; } RLToken;
typedef int (*RLVisitor)(RLCursor cursor, RLCursor parent, void *context);

// Result, name without `clang_`, parameters.
#define RL_CLANG_FUNCTIONS(F) \
    F(void *, createIndex, (int, int)) \
    F(void, disposeIndex, (void *)) \
    F(int, parseTranslationUnit2, \
      (void *, const char *, const char *const *, int, RLUnsavedFile *, unsigned, unsigned, void **)) \
    F(void, disposeTranslationUnit, (void *)) \
    F(RLCursor, getTranslationUnitCursor, (void *)) \
    F(unsigned, visitChildren, (RLCursor, RLVisitor, void *)) \
    F(RLString, getCursorKindSpelling, (int)) \
    F(unsigned, isExpression, (int)) \
    F(unsigned, isStatement, (int)) \
    F(unsigned, isPreprocessing, (int)) \
    F(RLString, getCursorSpelling, (RLCursor)) \
    F(RLLocation, getCursorLocation, (RLCursor)) \
    F(RLRange, getCursorExtent, (RLCursor)) \
    F(RLLocation, getRangeStart, (RLRange)) \
    F(RLLocation, getRangeEnd, (RLRange)) \
    F(void, getFileLocation, (RLLocation, void **, unsigned *, unsigned *, unsigned *)) \
    F(RLRange, getRange, (RLLocation, RLLocation)) \
    F(int, Range_isNull, (RLRange)) \
    F(RLRange, Cursor_getSpellingNameRange, (RLCursor, unsigned, unsigned)) \
    F(void *, Cursor_getTranslationUnit, (RLCursor)) \
    F(void, tokenize, (void *, RLRange, RLToken **, unsigned *)) \
    F(RLLocation, getTokenLocation, (void *, RLToken)) \
    F(void, disposeTokens, (void *, RLToken *, unsigned)) \
    F(RLRangeList *, getAllSkippedRanges, (void *)) \
    F(void, disposeSourceRangeList, (RLRangeList *)) \
    F(int, Cursor_getStorageClass, (RLCursor)) \
    F(RLCursor, Cursor_getVarDeclInitializer, (RLCursor)) \
    F(int, Cursor_isNull, (RLCursor)) \
    F(unsigned, Cursor_isVariadic, (RLCursor)) \
    F(unsigned, Cursor_getObjCPropertyAttributes, (RLCursor, unsigned)) \
    F(RLString, Cursor_getObjCPropertyGetterName, (RLCursor)) \
    F(RLString, Cursor_getObjCPropertySetterName, (RLCursor)) \
    F(RLType, getCursorType, (RLCursor)) \
    F(RLType, getCursorResultType, (RLCursor)) \
    F(RLType, getCanonicalType, (RLType)) \
    F(RLString, getTypeSpelling, (RLType)) \
    F(RLType, getPointeeType, (RLType)) \
    F(RLType, getResultType, (RLType)) \
    F(int, getNumArgTypes, (RLType)) \
    F(RLType, getArgType, (RLType, unsigned)) \
    F(unsigned, Type_getNumObjCTypeArgs, (RLType)) \
    F(RLType, Type_getObjCTypeArg, (RLType, unsigned)) \
    F(unsigned, Type_getNumObjCProtocolRefs, (RLType)) \
    F(RLCursor, Type_getObjCProtocolDecl, (RLType, unsigned)) \
    F(unsigned, getNumDiagnostics, (void *)) \
    F(void *, getDiagnostic, (void *, unsigned)) \
    F(RLString, getDiagnosticSpelling, (void *)) \
    F(void, disposeDiagnostic, (void *)) \
    F(const char *, getCString, (RLString)) \
    F(void, disposeString, (RLString))

#define RL_CLANG_FIELD(result, name, parameters) result(*name) parameters;
typedef struct { RL_CLANG_FUNCTIONS(RL_CLANG_FIELD) } RLClang;

/// Opens the library and fills in `functions`. Returns null, or the reason why it could not.
const char *racelint_open_clang(const char *path, RLClang *functions);
