import SwiftData

@Model final class Badge {
    var rank = 0
    init() {}
}

@ModelActor actor Awards {
    fileprivate func grant(_ badge: Badge) {
        badge.rank += 1
    }
}

@MainActor func celebrate(_ container: ModelContainer, awards: Awards) async {
    let badge = Badge()
    container.mainContext.insert(badge)
    await awards.grant(badge)  // expect: model-passed-to-actor
}
