import SwiftData

@Model final class Coupon {
    var code = ""
    init() {}
}

@ModelActor actor Janitor {
    func erase<T: PersistentModel>(_ model: T) throws {
        modelContext.delete(model)
        try modelContext.save()
    }
}

@MainActor func expire(_ container: ModelContainer, with janitor: Janitor) async throws {
    for coupon in try container.mainContext.fetch(FetchDescriptor<Coupon>()) {
        try await janitor.erase(coupon)  // expect: model-passed-to-actor
    }
}
