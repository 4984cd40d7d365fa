package enum SourceDecoder {
    /// A text file as people save it, as valid UTF-8 with `\n` line ends and no byte order mark.
    package static func utf8(from bytes: [UInt8]) -> [UInt8] { bytes }
}
