/// A 128-bit hash of content. It is fast and guards against accidents; it is not cryptographic.
package struct Digest: Hashable, Sendable {
    package private(set) var low: UInt64 = 0x243F_6A88_85A3_08D3
    package private(set) var high: UInt64 = 0x1319_8A2E_0370_7344

    package init() {}

    /// The digest of all earlier parts and then this one. Where one part ends and the next starts matters.
    package func adding(_ bytes: UnsafeRawBufferPointer) -> Digest {
        var digest: Digest = self
        var offset: Int = 0
        while offset + 16 <= bytes.count {
            digest.absorb(
                bytes.loadUnaligned(fromByteOffset: offset, as: UInt64.self),
                bytes.loadUnaligned(fromByteOffset: offset + 8, as: UInt64.self))
            offset += 16
        }
        var tail: (UInt64, UInt64) = (0, 0)
        withUnsafeMutableBytes(of: &tail) { $0.copyMemory(from: UnsafeRawBufferPointer(rebasing: bytes[offset...])) }
        digest.absorb(tail.0, tail.1)
        digest.absorb(UInt64(bytes.count), 0)
        digest.absorb(0, 0)
        return digest
    }

    package func adding(_ bytes: [UInt8]) -> Digest { bytes.withUnsafeBytes(adding) }

    package func adding(_ text: String) -> Digest {
        var contiguous: String = text
        return contiguous.withUTF8 { adding(UnsafeRawBufferPointer($0)) }
    }

    package func adding(_ other: Digest) -> Digest { withUnsafeBytes(of: (other.low, other.high), adding) }

    /// Three Feistel rounds. They can be undone, so no input can wipe out what came before it.
    private mutating func absorb(_ first: UInt64, _ second: UInt64) {
        low ^= first
        high ^= second
        high &+= Self.fold(low, 0x9E37_79B9_7F4A_7C15)
        low &+= Self.fold(high, 0xA409_3822_299F_31D1)
        high &+= Self.fold(low, 0xC0AC_29B7_C97C_50DD)
    }

    private static func fold(_ value: UInt64, _ factor: UInt64) -> UInt64 {
        let product: (high: UInt64, low: UInt64) = (value ^ factor.byteSwapped).multipliedFullWidth(by: factor)
        return product.high ^ product.low
    }
}
