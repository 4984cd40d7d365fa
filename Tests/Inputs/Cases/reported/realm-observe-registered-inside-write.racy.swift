// severity: warning
import RealmSwift

final class Innings: Object {
    @Persisted var runs: Int
}

@MainActor
final class Scoreboard {
    private var tokens: [NotificationToken] = []

    func startInnings() throws {
        let realm = try Realm()
        let innings = Innings()
        try realm.write { // race
            realm.add(innings)
            follow(innings) // race
        }
    }

    private func follow(_ innings: Innings) {
        tokens.append(innings.observe { change in // race
            print(change)
        })
    }
}
