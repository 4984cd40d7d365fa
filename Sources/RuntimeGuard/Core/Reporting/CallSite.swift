import Foundation

/// The place in the app's own code that made an access.
enum CallSite: Hashable {
    case line(Violation.Position)
    /// Without debug information: the caller's return address, or the top of the stack if there are no symbols either.
    case addresses([UInt])

    private static let depth: Int = 24
    private static let known: Locked<[[UInt]: CallSite]> = Locked([:])

    init(_ stack: CallStack, accessing property: String) {
        let top: [UInt] = Array(stack.addresses.prefix(Self.depth))
        self = Self.known.update { $0[top] } ?? Self.find(in: top, accessing: property)
        Self.known.update { [self] in $0[top] = self }
    }

    var position: Violation.Position? {
        if case .line(let position) = self { position } else { nil }
    }

    private static func find(in addresses: [UInt], accessing property: String) -> CallSite {
        // The first frame is the shim's, or a sanitizer's.
        for index in addresses.indices.dropFirst() {
            let frame: Frame = Symbolizer.frame(at: addresses[index], expecting: addresses[index...])
            if frame.isPlumbing(for: property) { continue }
            if let position: Violation.Position = frame.position { return .line(position) }
            return .addresses(frame.function == nil ? addresses : [addresses[index]])
        }
        return .addresses(addresses)
    }
}

extension Frame {
    /// Whether the frame lies between the app's line and the check: the guard, the runtime, or a generated accessor.
    fileprivate func isPlumbing(for property: String) -> Bool {
        if isInSystemLibrary || isGenerated || position?.file.contains("/RuntimeGuard/Core/") == true { return true }
        guard let name: String = function else { return false }
        let isAccessor: Bool =
            name.contains("\(property.utf8.count)\(property)") && Self.accessorSuffixes.contains(where: name.hasSuffix)
        return isAccessor || Self.libraryPrefixes.contains(where: name.hasPrefix)
            || Self.hooks.contains(where: name.contains)
            || Self.thunkSuffixes.contains(where: name.hasSuffix)
    }

    // Pieces of mangled names.
    private static let hooks: [String] = [
        "RuntimeGuardCoreE", "14CheckedStorageV", "20CheckedManagedObjectC", "15PersistentModelP", "willAccess",
        "willChange",
    ]
    private static let libraryPrefixes: [String] = ["$s16RuntimeGuardCore", "rg_stack_"]
    private static let accessorSuffixes: [String] = ["vg", "vs", "vM", "vr"]
    private static let thunkSuffixes: [String] = ["TR", "TA", "To"]
}
