import SwiftData

@Model final class Tip {
    var text = ""
    init() {}
}

@propertyWrapper struct OnScreen {
    var wrappedValue: Bool
}

struct TipPresenter {
    @OnScreen var isVisible = false

    func present(_ tip: Tip) async { print(tip.text) }  // race: model-in-nonisolated-async
}

@MainActor func presentAll(_ container: ModelContainer, with presenter: TipPresenter) async throws {
    for tip in try container.mainContext.fetch(FetchDescriptor<Tip>()) {
        await presenter.present(tip)  // race: model-in-nonisolated-async
    }
}
