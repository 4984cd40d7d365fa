import Foundation
import RealmSwift

final class Card: Object, Codable {
    @Persisted var front = ""
}

@MainActor func export() throws {
    let card = try Realm().objects(Card.self)[0].freeze()
    DispatchQueue.global().async { _ = try? JSONEncoder().encode(card) }
}
