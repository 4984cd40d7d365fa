import Foundation
import RealmSwift

final class Ship: Object {
    @Persisted(primaryKey: true) var call = ""
}

@MainActor func describe() throws {
    let ship = try Realm().objects(Ship.self)[0]
    DispatchQueue.global().async { [call = ship.call] in print("docked \(call)") }
}

@MainActor func collect() throws {
    let ship = try Realm().objects(Ship.self)[0]
    DispatchQueue.global().async { print([ship].count) }
}
