import CoreData
import Foundation
import RealmSwift
import SwiftData

final class Song: NSManagedObject {
    @NSManaged var title: String
    @NSManaged var plays: Int
    @NSManaged var tags: [String]
    @NSManaged var album: Album?
    @NSManaged var genre: String!
    var shout: String { title.uppercased() }
}

final class Album: NSManagedObject {
    @NSManaged var name: String
}

@Model final class Trip {
    var name = ""
    var day: Date?
    init() {}
}

final class Dog: Object {
    @Persisted var name: String
}

func send(_ values: Any?...) {}
func upload(_ text: String) async {}
