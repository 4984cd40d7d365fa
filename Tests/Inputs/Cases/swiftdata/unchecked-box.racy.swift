import SwiftData

@Model final class Sketch {
    var strokes = 0
    init() {}
}

struct Envelope: @unchecked Sendable { let sketch: Sketch }  // expect: unchecked-sendable-model

enum Clipboard {
    nonisolated(unsafe) static var copied: Sketch?  // expect: unchecked-sendable-model
}
