import SwiftData

@Model final class Crate {
    var weight = 0
    init() {}
}

@ModelActor actor Warehouse {
    private func stack(_ crate: Crate) { crate.weight += 1 }

    func restock(_ other: Warehouse) async throws {
        for crate in try modelContext.fetch(FetchDescriptor<Crate>()) {
            await other.stack(crate)  // expect: model-passed-to-actor
        }
    }
}
