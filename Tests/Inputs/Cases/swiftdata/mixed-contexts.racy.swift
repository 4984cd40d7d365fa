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
    sheet.folder = try container.mainContext.fetch(FetchDescriptor<Folder>()).first  // expect: mixed-contexts
}

@MainActor func purge(in container: ModelContainer) throws {
    let scratch = ModelContext(container)
    for sheet in try container.mainContext.fetch(FetchDescriptor<Sheet>()) {
        scratch.delete(sheet)  // expect: mixed-contexts
    }
}
