import SwiftData

@Model final class Photo {
    var caption = ""
    init() {}
}

actor Meter {
    private var seen = 0
    func note(_ photos: [Photo]) { seen += photos.count }
}

@MainActor func browse(_ container: ModelContainer, meter: Meter) async throws {
    let photos = try container.mainContext.fetch(FetchDescriptor<Photo>())
    await meter.note(photos)  // expect: model-passed-to-actor warning
}
