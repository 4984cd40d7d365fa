import SwiftData

@Model final class Loan {
    var days = 0
    init() {}
}

@ModelActor actor Library {
    func extend(_ loan: Loan) { loan.days += 7 }  // expect: actor-exposes-model error
    func overdue() throws -> [Loan] { try modelContext.fetch(FetchDescriptor<Loan>()) }  // expect: actor-exposes-model
}
