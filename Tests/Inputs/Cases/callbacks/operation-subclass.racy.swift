import CoreData

final class Video: NSManagedObject {
    @NSManaged var link: String
}

final class Transcode: Operation {
    private let video: Video

    init(video: Video) { self.video = video }

    override func main() {
        print(video.link)  // race: model-captured-across-queues
    }
}

@MainActor func transcodeAll(_ container: NSPersistentContainer) throws {
    let operations = OperationQueue()
    for video in try container.viewContext.fetch(NSFetchRequest<Video>(entityName: "Video")) {
        operations.addOperation(Transcode(video: video))  // race: model-captured-across-queues
    }
}
