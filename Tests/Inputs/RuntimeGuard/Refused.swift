import RuntimeGuard

@Confined struct Value {}  // error: @Confined applies only to a class
@Confined(observable: true) @Observable final class Twice {}  // error: Write a bare @Confined

@propertyWrapper struct Clamped { var wrappedValue: Int }

@Confined final class Refused {
    lazy var late = 0  // error: cannot check 'late': it is lazy
    weak var delegate: AnyObject?  // error: cannot check 'delegate': it is weak
    var left = 0, right = 0  // error: cannot check 'left': it declares several variables
    @Clamped var volume = 0  // error: cannot check 'volume': it already has @Clamped
    var level = 0 { didSet { if level > 5 { level = 5 } } }  // error: cannot check 'level': its own observer
    var sorted = [0] { didSet { sorted.sort() } }  // error: cannot check 'sorted': its own observer
    var name = "" { didSet {} }  // error: cannot check 'name': init changes it
    var isOpen = true { didSet {} }  // error: cannot check 'isOpen': deinit changes it

    @Unconfined lazy var allowed = 0
    @Unconfined weak var parent: AnyObject?
    var size: Int { didSet { print(size == 0) } }

    init(name: String) {
        if name.isEmpty { size = 0 } else { size = 1 }
        self.name = name
    }

    deinit { isOpen = false }
}

@Confined(observable: true) final class Tracked {
    lazy var cache = 0  // error: cannot track 'cache': it is lazy
}
