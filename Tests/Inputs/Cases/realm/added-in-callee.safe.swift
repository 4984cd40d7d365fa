import Foundation
import RealmSwift

final class Review: Object {
    @Persisted var stars = 0
}

func persist(_ review: Review, in realm: Realm) throws {
    try realm.write { _ = realm.create(Review.self, value: review) }
}

@MainActor func submit() throws {
    let review = Review()
    try persist(review, in: try Realm())
    DispatchQueue.global().async { print(review.stars) }
}
