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
        let guests = Array(realm.objects(Guest.self).map { GuestRow(surname: $0.surname) })
        DispatchQueue.main.async { print(guests.map { $0.surname }) }
    }
}
