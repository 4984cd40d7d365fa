import SwiftData

@Model final class Entry {
    var amount = 0
    init() {}
}

@globalActor actor LedgerActor {
    static let shared = LedgerActor()
}

@LedgerActor final class Ledger {
    private let context: ModelContext
    init(container: ModelContainer) { context = ModelContext(container) }

    func bump() throws {
        guard let entry = try context.fetch(FetchDescriptor<Entry>()).first else { return }
        Task { @MainActor in entry.amount += 1 }  // expect: model-captured-across-queues
    }
}
