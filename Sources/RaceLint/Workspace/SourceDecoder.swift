package enum SourceDecoder {
    /// A text file as people save it, as valid UTF-8 with `\n` line ends and no byte order mark.
    package static func utf8(from bytes: [UInt8]) -> [UInt8] {
        if let isBigEndian: Bool = utf16ByteOrder(of: bytes) {
            return withUnixLineEnds(withoutMark(fromUTF16(bytes, isBigEndian: isBigEndian)))
        }
        return withUnixLineEnds(repaired(withoutMark(bytes)))
    }

    /// Whether the text is big-endian UTF-16, or nil if it is not UTF-16. Without a mark, the zero halves of ASCII
    /// characters tell.
    private static func utf16ByteOrder(of bytes: [UInt8]) -> Bool? {
        if bytes.starts(with: [0xFE, 0xFF]) { return true }
        if bytes.starts(with: [0xFF, 0xFE]) { return false }
        guard bytes.count.isMultiple(of: 2) else { return nil }
        let sample: Int = min(bytes.count, 1024)
        var zeros: (even: Int, odd: Int) = (0, 0)
        for offset in 0..<sample where bytes[offset] == 0 {
            if offset.isMultiple(of: 2) { zeros.even += 1 } else { zeros.odd += 1 }
        }
        let (more, fewer): (Int, Int) = (max(zeros.even, zeros.odd), min(zeros.even, zeros.odd))
        return more * 16 > sample && more > fewer * 4 ? zeros.even > zeros.odd : nil
    }

    private static func fromUTF16(_ bytes: [UInt8], isBigEndian: Bool) -> [UInt8] {
        let units: [UInt16] = stride(from: 0, to: bytes.count - 1, by: 2).map { offset in
            let unit: UInt16 = UInt16(bytes[offset]) << 8 | UInt16(bytes[offset + 1])
            return isBigEndian ? unit : unit.byteSwapped
        }
        return Array(String(decoding: units, as: UTF16.self).utf8)
    }

    private static func withoutMark(_ bytes: [UInt8]) -> [UInt8] {
        bytes.starts(with: [0xEF, 0xBB, 0xBF]) ? Array(bytes.dropFirst(3)) : bytes
    }

    /// Reads each byte that is not part of a valid UTF-8 sequence as Latin-1.
    private static func repaired(_ bytes: [UInt8]) -> [UInt8] {
        guard bytes.reduce(0, |) >= 0x80 else { return bytes }
        var result: [UInt8] = []
        var copied: Int = 0
        var offset: Int = 0
        while offset < bytes.count {
            if let length: Int = sequenceLength(in: bytes, at: offset) {
                offset += length
                continue
            }
            result += bytes[copied..<offset]
            result += [0xC0 | bytes[offset] >> 6, 0x80 | bytes[offset] & 0x3F]
            offset += 1
            copied = offset
        }
        return copied == 0 ? bytes : result + bytes[copied...]
    }

    private static func sequenceLength(in bytes: [UInt8], at offset: Int) -> Int? {
        let length: Int
        let second: ClosedRange<UInt8>
        switch bytes[offset] {
        case 0..<0x80: return 1
        case 0xC2...0xDF: (length, second) = (2, 0x80...0xBF)
        case 0xE0: (length, second) = (3, 0xA0...0xBF)
        case 0xED: (length, second) = (3, 0x80...0x9F)
        case 0xE1...0xEF: (length, second) = (3, 0x80...0xBF)
        case 0xF0: (length, second) = (4, 0x90...0xBF)
        case 0xF1...0xF3: (length, second) = (4, 0x80...0xBF)
        case 0xF4: (length, second) = (4, 0x80...0x8F)
        default: return nil
        }
        guard offset + length <= bytes.count, second.contains(bytes[offset + 1]) else { return nil }
        return bytes[offset + 2..<offset + length].allSatisfy { $0 & 0xC0 == 0x80 } ? length : nil
    }

    private static func withUnixLineEnds(_ bytes: [UInt8]) -> [UInt8] {
        let carriageReturn: UInt8 = 0x0D
        let lineFeed: UInt8 = 0x0A
        guard bytes.contains(carriageReturn) else { return bytes }
        var result: [UInt8] = []
        result.reserveCapacity(bytes.count)
        var previous: UInt8 = 0
        for byte in bytes {
            if byte != lineFeed || previous != carriageReturn {
                result.append(byte == carriageReturn ? lineFeed : byte)
            }
            previous = byte
        }
        return result
    }
}
