import Foundation
import RealmSwift

final class Guest: Object {
    @objc dynamic var surname = ""
}

struct GuestRow {
    let surname: String
}

func loadGuests() {
    DispatchQueue.global().async {
        guard let realm = try? Realm() else { return }
        let guests = Array(realm.objects(Guest.self))
        DispatchQueue.main.async { print(guests.map { $0.surname }) }  // expect: model-captured-across-queues
    }
}
