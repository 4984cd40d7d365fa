import SwiftData

@Model final class Ticket {
    var seat = ""
    init() {}
}

@ModelActor actor Printer {
    func emitStub(for ticket: Ticket?) {
        guard let ticket else { return }
        print(ticket.seat)
    }
}

@MainActor final class BoxOffice {
    var printer: Printer?

    func reprint(from container: ModelContainer) async {
        let latest = try? container.mainContext.fetch(FetchDescriptor<Ticket>()).last
        await printer?.emitStub(for: latest)  // expect: model-passed-to-actor
    }
}
