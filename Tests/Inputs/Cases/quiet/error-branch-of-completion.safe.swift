import Foundation
import RealmSwift

final class Room: Object {
    @Persisted var topic = ""
}

enum Reply {
    case payload(String)
    case silence
}

func request(_ address: URL, finish: @escaping (Reply) -> Void) {
    URLSession.shared.dataTask(with: address) { data, _, _ in
        guard data != nil else { return finish(.silence) }
        DispatchQueue.main.async { finish(.payload("ok")) }
    }.resume()
}

@MainActor func rename(_ address: URL) throws {
    let room = try Realm().objects(Room.self)[0]
    request(address) { reply in
        switch reply {
        case .payload(let text): print(room.topic, text)
        case .silence: break
        }
    }
}
