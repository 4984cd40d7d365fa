import SwiftData

@Model final class Memo {
    var text = ""
    init() {}
}

enum Change {
    case edited(Memo)
    case cleared
}

actor Uplink {
    func transmit(_ change: Change) {
        switch change {
        case .edited(let memo): print(memo.text)
        case .cleared: break
        }
    }
}

@MainActor func upload(_ container: ModelContainer, over uplink: Uplink) async throws {
    guard let memo = try container.mainContext.fetch(FetchDescriptor<Memo>()).first else { return }
    await uplink.transmit(.edited(memo))  // expect: model-passed-to-actor
}
