import Foundation
import RealmSwift

final class Notice: Object {
    @Persisted var text = ""
}

func announce() {
    DispatchQueue.global().async {
        guard let notice = try? Realm().objects(Notice.self).first else { return }
        DispatchQueue(label: "log").sync { print(notice.text) }
    }
}
