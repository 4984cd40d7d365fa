import CoreData

final class Episode: NSManagedObject {
    @NSManaged var link: String
}

final class DownloadJob {
    let episode: Episode
    init(episode: Episode) { self.episode = episode }
}

actor Downloader {
    func begin(_ job: DownloadJob) { print(job.episode.link) }
}

@MainActor func downloadAll(_ container: NSPersistentContainer, with downloader: Downloader) async throws {
    for episode in try container.viewContext.fetch(NSFetchRequest<Episode>(entityName: "Episode")) {
        await downloader.begin(DownloadJob(episode: episode))  // expect: model-passed-to-actor
    }
}
