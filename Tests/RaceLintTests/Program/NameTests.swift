import RaceLintProgram
import Testing

/// Cached files hold these hashes, so they may not depend on the process.
@Test func namesHashAsFNV1a() {
    #expect(Name("a").bits == 0xaf63_dc4c_8601_ec8c)
    #expect(Name("title") == Name(utf8: Array("title".utf8)))
}
