import SwiftData

@Model final class Invoice {
    var isPaid = false
    init() {}
}

@ModelActor actor Accounts {
    private func settle(_ invoice: Invoice) { invoice.isPaid = true }

    func settleAll() async throws {
        for invoice in try modelContext.fetch(FetchDescriptor<Invoice>()) {
            await Task.yield()
            Task { [weak self] in await self?.settle(invoice) }
        }
    }
}
