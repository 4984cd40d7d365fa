import Foundation

/// A value behind a lock. It is not `Mutex`, which needs a recent OS and which ThreadSanitizer misjudges on Linux.
final class Locked<Value>: @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var value: Value

    init(_ value: Value) { self.value = value }

    var current: Value { update { $0 } }

    func update<Result>(_ body: (inout Value) -> Result) -> Result {
        lock.lock()
        defer { lock.unlock() }
        return body(&value)
    }
}

/// A weak reference that may cross threads, for asking whether its object is still alive.
package struct Weak<Object: AnyObject>: @unchecked Sendable {
    package private(set) weak var object: Object?

    package init(_ object: Object) { self.object = object }
}
