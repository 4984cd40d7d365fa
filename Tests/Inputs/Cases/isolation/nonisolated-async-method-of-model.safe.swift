import SwiftData

@Model final class Feed {
    var link = ""
    init() {}
}

extension Feed {
    nonisolated(nonsending) func download() async { print(link) }
}

@MainActor func pull(_ container: ModelContainer) async throws {
    for feed in try container.mainContext.fetch(FetchDescriptor<Feed>()) {
        await feed.download()
    }
}
