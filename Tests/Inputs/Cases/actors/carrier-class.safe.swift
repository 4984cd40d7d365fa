import CoreData

final class Episode: NSManagedObject {
    @NSManaged var link: String
}

final class DownloadJob {
    let link: String
    init(episode: Episode) { link = episode.link }
}

actor Downloader {
    func begin(_ job: DownloadJob) { print(job.link) }
}

@MainActor func downloadAll(_ container: NSPersistentContainer, with downloader: Downloader) async throws {
    for episode in try container.viewContext.fetch(NSFetchRequest<Episode>(entityName: "Episode")) {
        await downloader.begin(DownloadJob(episode: episode))
    }
}
