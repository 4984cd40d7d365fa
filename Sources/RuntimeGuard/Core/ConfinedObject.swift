/// A class whose instances can be given an owner. `@Confined` adds this; with `@Guarded`, write it yourself.
public protocol ConfinedObject: AnyObject {
    /// `@Confined` sets this from the DEBUG flag of the module that declares the class.
    associatedtype ConfinementChecks: CheckSwitch = LibraryChecks
}

extension ConfinedObject {
    /// Gives the object an owner. If it has one already, this must run on that owner, and hands the object over.
    @inlinable
    public func confine(to owner: @autoclosure () -> Owner, file: StaticString = #filePath, line: UInt = #line) {
        if ConfinementChecks.areOn { CheckedAccess.confine(self, to: owner, file: file, line: line) }
    }

    /// The owner given by `confine(to:)`. It is nil while the object is free, and in a release build.
    @inlinable
    public var confinementOwner: Owner? { ConfinementChecks.areOn ? CheckedAccess.owner(of: self) : nil }
}

/// Carries a module's DEBUG flag into the library, which may have been built with another.
public protocol CheckSwitch {
    static var areOn: Bool { get }
}

public enum ChecksOn: CheckSwitch {
    @inlinable public static var areOn: Bool { true }
}

public enum ChecksOff: CheckSwitch {
    @inlinable public static var areOn: Bool { false }
}

/// For classes that do not say: on once anything in the process is checked.
public enum ChecksIfActive: CheckSwitch {
    public static var areOn: Bool { ConcurrencyDebug.isActive }
}

#if DEBUG
    public typealias LibraryChecks = ChecksOn
#else
    public typealias LibraryChecks = ChecksIfActive
#endif
