import SwiftData

@Model final class Bookmark {
    var link = ""
    init() {}
}

@ModelActor actor Shelf {
    func commit() throws { try modelContext.save() }
}

func close(_ shelf: Shelf) async throws {
    print(shelf.modelContainer)
    try await shelf.commit()
}
