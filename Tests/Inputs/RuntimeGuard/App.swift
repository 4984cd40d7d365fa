import RuntimeGuard

@Confined public final class Draft: Codable {
    public var title = ""
    public private(set) var edits = 0 { didSet { print(edits) } }
}

@Confined @MainActor final class Screen {
    var title: String
    init(title: String) { self.title = title }
}

@Confined(observable: true) @MainActor final class Timeline {
    var posts: [Int] = []
}

@Confined @Observable @MainActor final class Sidebar {
    var width = 0
}

@Confined @Observable final class Stack<Element> {
    var elements: [Element] = []
}

enum Outer {
    @Confined fileprivate final class Inner {
        var count = 0
    }
}

@MainActor func start() {
    let draft = Draft()
    draft.confine(to: .main)
    draft.title += "!"
    Timeline().confine(to: .current)
    ConcurrencyDebug.mode = .redispatch
}
