import CoreData

final class Badge: NSManagedObject {
    @NSManaged var title: String
}

actor Engraver {
    func engrave(_ badge: Badge) {  // expect: actor-exposes-model warning
        Task.detached { badge.title = "" }  // expect: model-captured-across-queues
    }
}
