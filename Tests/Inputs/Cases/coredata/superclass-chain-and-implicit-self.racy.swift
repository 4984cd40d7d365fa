// file: App/Record.swift
import CoreData

class Record: NSManagedObject {
    @NSManaged var revision: Int
}

class Attachment: Record {}

// file: App/Picture.swift
import CoreData

final class Picture: Attachment {
    func thumbnail() {
        DispatchQueue.global().async { [self] in print(revision) }  // race: model-captured-across-queues
    }
}

@MainActor func thumbnails(_ container: NSPersistentContainer) throws {
    for picture in try container.viewContext.fetch(NSFetchRequest<Picture>(entityName: "Picture")) {
        picture.thumbnail()  // race: model-captured-across-queues
    }
}
