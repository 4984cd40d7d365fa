import Foundation
import SwiftData

@Model final class Member {
    var id = UUID()
    init() {}
}

@MainActor func audit(_ container: ModelContainer) throws {
    for member in try container.mainContext.fetch(FetchDescriptor<Member>()) {
        DispatchQueue.global().async { print(member.id) }  // expect: model-captured-across-queues
    }
}
