import SwiftData

@Model final class Folder {
    var title = ""
    init() {}
}

@Model final class Sheet {
    var folder: Folder?
    init() {}
}

@MainActor func draft(in container: ModelContainer) throws {
    let scratch = ModelContext(container)
    let sheet = Sheet()
    scratch.insert(sheet)
    sheet.folder = try scratch.fetch(FetchDescriptor<Folder>()).first
}

@MainActor func purge(in container: ModelContainer) throws {
    let scratch = ModelContext(container)
    for sheet in try container.mainContext.fetch(FetchDescriptor<Sheet>()) {
        scratch.delete(scratch.model(for: sheet.persistentModelID))
    }
}
