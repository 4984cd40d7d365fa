import Combine
import RealmSwift

final class Lamp: Object {
    @Persisted var watts = 0
}

@MainActor func watch() -> AnyCancellable {
    let worker = DispatchQueue(label: "lamps")
    let lamp = try! Realm().objects(Lamp.self)[0]
    return valuePublisher(lamp).subscribe(on: worker).freeze().share().retry(2)
        .map { _ in lamp.watts }  // expect: model-captured-across-queues
        .sink(receiveCompletion: { _ in }, receiveValue: { print($0) })
}
