import SwiftData

@Model final class Badge {
    var rank = 0
    init() {}
}

@ModelActor actor Awards {
    fileprivate func grant(_ badge: Badge) {
        badge.rank += 1
        modelContext.insert(badge)
    }
}

@MainActor func celebrate(_ container: ModelContainer, awards: Awards) async {
    let badge = Badge()
    await awards.grant(badge)
}
