import Foundation
import RealmSwift

final class Talk: Object {
    @Persisted var code = ""
}

func store(_ talks: [Talk]) {
    DispatchQueue.global().async {
        let realm = try! Realm()
        try! realm.write {
            for talk in talks {
                talk.code = "new"
                realm.add(talk)
            }
        }
    }
}
