import Foundation
import SwiftData

@Model final class Widget {
    var size = 0
    init() {}
}

@MainActor func redraw(_ container: ModelContainer) throws {
    let widget = try container.mainContext.fetch(FetchDescriptor<Widget>())[0]
    #if os(watchOS)
        DispatchQueue.global().async { print(widget.size) }  // expect: model-captured-across-queues
    #else
        print(widget.size)
    #endif
}
