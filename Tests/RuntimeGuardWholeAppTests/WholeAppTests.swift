import Dispatch
import RuntimeGuard
// Exported, so that the linked template finds here what it finds in RuntimeGuardCore on Apple systems.
@_exported import RuntimeGuardStandInAdapters
import SwiftData
import Testing

@Model
final class Album {
    var title: String = ""
    var cover: Photo = Photo()
    var favourite: Photo? = nil
    var photos: [Photo] = []
    var transformable: Range<Character>? = nil
}

@Confined @Model
final class Photo {
    var name: String = ""
}

struct WholeAppTests {
    @Test func oneFileChecksEveryModelAndAgreesWithTheMacro() {
        let (album, photo, context) = (Album(), Photo(), ModelContext(ModelContainer()))
        context.insert(album)
        context.insert(photo)
        context.confine(to: .queue(DispatchQueue(label: "store")))
        let found = ConcurrencyDebug.violations(in: .init(timeout: 600)) {
            album.title = album.title + photo.name
            album.favourite = album.cover
            album.cover = album.favourite ?? photo
            album.photos = album.photos + []
            album.transformable = album.transformable ?? nil
        }
        let properties = ["title", "cover", "favourite", "photos", "transformable"]
        let expected = properties.flatMap { ["get \($0)", "set \($0)"] } + ["get name"]
        #expect(found.map { "\($0.access) \($0.property)" }.sorted() == expected.sorted())
        #expect(found.compactMap(\.position).filter { !$0.file.hasSuffix("WholeAppTests.swift") } == [])
    }
}
