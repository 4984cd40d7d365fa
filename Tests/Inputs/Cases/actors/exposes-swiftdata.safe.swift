import SwiftData

@Model final class Loan {
    var days = 0
    init() {}
}

@ModelActor actor Library {
    private func extend(_ loan: Loan) { loan.days += 7 }
    func overdue() throws -> [Loan] { try modelContext.fetch(FetchDescriptor<Loan>()) }
    func extendAll() throws { try overdue().forEach { extend($0) } }
    func adopt(_ loan: sending Loan) { modelContext.insert(loan) }
}
