import SwiftData

@Model final class Feed {
    var link = ""
    init() {}
}

extension Feed {
    func download() async { print(link) }  // race: model-in-nonisolated-async
}

@MainActor func pull(_ container: ModelContainer) async throws {
    for feed in try container.mainContext.fetch(FetchDescriptor<Feed>()) {
        await feed.download()  // race: model-in-nonisolated-async
    }
}
