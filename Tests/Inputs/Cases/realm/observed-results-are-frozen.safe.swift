import RealmSwift
import SwiftUI

final class Chore: Object {
    @Persisted var title = ""
}

struct ChoreRow: View {
    @ObservedRealmObject var chore: Chore

    var body: some View {
        Button("Share") {
            let shared = Optional(chore)
            DispatchQueue.global().async { print(shared?.title ?? "") }
        }
    }
}
