import SwiftData

protocol Titled {
    var title: String { get }
}

@Model final class Album {
    var title = ""
    init() {}
}

extension Album: Titled {}

struct Caption: Titled, Sendable {
    let title: String
}

actor Announcer {
    func announce(_ item: any Titled) { print(item.title) }
}

@MainActor func play(_ container: ModelContainer, with announcer: Announcer) async throws {
    for album in try container.mainContext.fetch(FetchDescriptor<Album>()) {
        await announcer.announce(album)  // expect: model-passed-to-actor
    }
}
