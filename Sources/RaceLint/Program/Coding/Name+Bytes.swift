extension Name {
    /// As `init(utf8:)`, which other modules can only call in its slow, generic form.
    package init(word bytes: UnsafeBufferPointer<UInt8>) { self.init(utf8: bytes) }
}
