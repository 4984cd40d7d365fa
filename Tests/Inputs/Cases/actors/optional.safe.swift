import SwiftData

@Model final class Ticket {
    var seat = ""
    init() {}
}

@ModelActor actor Printer {
    func emitStub(for id: PersistentIdentifier?) {
        guard let id, let ticket: Ticket = modelContext.registeredModel(for: id) else { return }
        print(ticket.seat)
    }
}

@MainActor final class BoxOffice {
    var printer: Printer?

    func reprint(from container: ModelContainer) async {
        let latest = try? container.mainContext.fetch(FetchDescriptor<Ticket>()).last
        await printer?.emitStub(for: latest?.persistentModelID)
    }
}
