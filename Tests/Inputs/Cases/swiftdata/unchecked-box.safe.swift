import SwiftData

@Model final class Sketch {
    var strokes = 0
    init() {}
}

struct Envelope: @unchecked Sendable { let sketch: PersistentIdentifier }

enum Clipboard {
    nonisolated(unsafe) static var copied: PersistentIdentifier?
}
