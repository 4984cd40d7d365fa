import Foundation
import SwiftData

@Model final class Widget {
    var size = 0
    init() {}
}

@MainActor func redraw(_ container: ModelContainer) throws {
    let widget = try container.mainContext.fetch(FetchDescriptor<Widget>())[0]
    #if false
        DispatchQueue.global().async { print(widget.size) }
    #else
        print(widget.size)
    #endif
}
