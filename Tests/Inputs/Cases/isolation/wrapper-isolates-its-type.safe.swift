import SwiftData

@Model final class Tip {
    var text = ""
    init() {}
}

@propertyWrapper struct OnScreen {
    @MainActor var wrappedValue: Bool
}

struct TipPresenter {
    @OnScreen var isVisible = false

    func present(_ tip: Tip) async { print(tip.text) }
}

@MainActor func presentAll(_ container: ModelContainer, with presenter: TipPresenter) async throws {
    for tip in try container.mainContext.fetch(FetchDescriptor<Tip>()) {
        await presenter.present(tip)
    }
}
