import Foundation
import SwiftData

@Model final class Stock {
    var units = 0
    init() {}
}

@MainActor func recount(_ container: ModelContainer) throws {
    let context = container.mainContext
    try context.transaction { context.insert(Stock()) }
    try context.enumerate(FetchDescriptor<Stock>()) { $0.units = 0 }
}
