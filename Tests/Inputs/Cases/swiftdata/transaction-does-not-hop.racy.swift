import Foundation
import SwiftData

@Model final class Stock {
    var units = 0
    init() {}
}

@MainActor func recount(_ container: ModelContainer) throws {
    let context = container.mainContext
    DispatchQueue.global().async { try? context.transaction { context.insert(Stock()) } }  // expect: main-context-off-main
}
