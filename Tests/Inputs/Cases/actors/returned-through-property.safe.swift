import SwiftData

@Model final class Theme {
    var colour = ""
    init() {}
}

@ModelActor actor Styles {
    private var active: Theme?
    var activeColour: String? { active?.colour }

    func choose() throws { active = try modelContext.fetch(FetchDescriptor<Theme>()).first }
}

@MainActor func paint(with styles: Styles) async throws {
    try await styles.choose()
    print(await styles.activeColour ?? "")
}
