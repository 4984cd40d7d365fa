import Combine
import Foundation
import RealmSwift

final class Flight: Object {
    @Persisted var gate = ""
}

@MainActor func board() throws -> AnyCancellable {
    try Realm().objects(Flight.self).collectionPublisher
        .freeze()
        .receive(on: DispatchQueue(label: "board"))
        .sink(receiveCompletion: { _ in }, receiveValue: { print($0.first?.gate ?? "") })
}
