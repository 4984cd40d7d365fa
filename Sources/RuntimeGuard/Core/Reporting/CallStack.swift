import RuntimeGuardShim

/// The return addresses of the caller's thread, innermost first.
struct CallStack: Sendable {
    private static let capacity: Int = 256
    private static let canSeeDispatch: Bool = rg_dispatch_is_shared_library()

    let addresses: [UInt] = Array(unsafeUninitializedCapacity: capacity) { buffer, count in
        count = buffer.baseAddress.map { Int(rg_stack_capture($0, Int32(capacity))) } ?? 0
    }

    /// False only if no code on this thread is waiting for a call into Dispatch, as the caller of `sync` does.
    /// Under a block that was enqueued, there is nothing but Dispatch and the start of the thread.
    var mayBeInsideSync: Bool {
        guard Self.canSeeDispatch, (2..<Self.capacity).contains(addresses.count) else { return true }
        return addresses.lazy.map { CodeAddress.of($0).library }.drop { $0 != .dispatch }.contains(.other)
    }
}

/// Where the dynamic linker puts an address.
struct CodeAddress {
    enum Library { case dispatch, threads, other }

    private static let known: Locked<[UInt: CodeAddress]> = Locked([:])

    /// Empty for the executable itself on Linux.
    let image: String?
    let symbol: String?
    let offset: UInt
    let library: Library

    static func of(_ address: UInt) -> CodeAddress {
        known.update { known in
            if let found: CodeAddress = known[address] { return found }
            let found: CodeAddress = CodeAddress(rg_stack_locate(address))
            known[address] = found
            return found
        }
    }

    private init(_ located: RGCodeAddress) {
        image = located.image.map { String(cString: $0) }
        symbol = located.symbol.map { String(cString: $0) }
        offset = located.offset
        let name: Substring = image?.split(separator: "/").last ?? ""
        let startsThreads: Bool = ["libc.so", "libpthread", "libsystem_pthread"].contains(where: name.hasPrefix)
        library = name.hasPrefix("libdispatch") ? .dispatch : startsThreads ? .threads : .other
    }
}
