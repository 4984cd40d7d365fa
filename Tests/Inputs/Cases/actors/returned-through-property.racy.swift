import SwiftData

@Model final class Theme {
    var colour = ""
    init() {}
}

@ModelActor actor Styles {
    private(set) var active: Theme?

    func choose() throws { active = try modelContext.fetch(FetchDescriptor<Theme>()).first }
}

@MainActor func paint(with styles: Styles) async throws {
    try await styles.choose()
    print(await styles.active?.colour ?? "")  // expect: model-returned-from-actor
}
