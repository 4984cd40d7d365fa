import SwiftData

@Model final class Bookmark {
    var link = ""
    init() {}
}

@ModelActor actor Shelf {
}

func close(_ shelf: Shelf) async throws {
    let context = shelf.modelExecutor.modelContext  // race: executor-context-access
    try context.save()  // race: executor-context-access
}
