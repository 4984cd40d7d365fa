import SwiftData

@Model final class Card {
    var face = ""
    init() {}
}

@MainActor protocol Presenting {
    func present()
}

final class Dealer: Presenting {}

extension Dealer {
    func present() {}
    func flip(_ card: Card) async { print(card.face) }
}

@MainActor func deal(_ container: ModelContainer, dealer: Dealer) async throws {
    for card in try container.mainContext.fetch(FetchDescriptor<Card>()) {
        await dealer.flip(card)
    }
}
