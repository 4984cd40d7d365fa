import CoreData

final class Video: NSManagedObject {
    @NSManaged var link: String
}

final class Transcode: Operation {
    private let video: Video

    init(video: Video) { self.video = video }

    override func main() {
        video.managedObjectContext?.performAndWait { print(video.link) }
    }
}

@MainActor func transcodeAll(_ container: NSPersistentContainer) throws {
    let operations = OperationQueue()
    for video in try container.viewContext.fetch(NSFetchRequest<Video>(entityName: "Video")) {
        operations.addOperation(Transcode(video: video))
    }
}
